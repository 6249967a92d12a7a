// Where the scholar `s` works, as it is compared.
{
  institutions: coalesce(s.institutions, []), affiliation: toLower(s.affiliation),
  departments: [one IN split(coalesce(s.department, ''), ';') WHERE trim(one) <> '' | toLower(trim(one))]
}
