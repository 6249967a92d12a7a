"""How many other people can be expected to bear a name."""

from collections import Counter, defaultdict
from collections.abc import Collection

from tiecast.identity.forms import Form, common_names

WORLD = 20_000
"""The shares in `common_names.toml` count as if they came from this many people."""
_RARE_FAMILY, _RARE_GIVEN, _INITIAL = 1e-5, 2e-4, 0.06
_MIDDLE = 0.15
_EAST_ASIAN = 5.0


class Commonness:
    def __init__(self, forms: Collection[Form]) -> None:
        full = {(form.last, form.given[0]) for form in forms if form.detail[0]}
        self._firsts: dict[str, set[str]] = defaultdict(set)
        for last, first in full:
            self._firsts[f"{last} {first[0]}"].add(first)
        initialled = {(form.last, form.block) for form in forms if form.block not in self._firsts}
        self._family = Counter(last for last, _ in (*full, *initialled))
        self._given, self._people = Counter(first for _, first in full), len(full)
        listed = common_names()
        self._shares = {
            part: {name: float(share) for share, names in listed[part].items() for name in names.split()}
            for part in ("family", "given")
        }
        self._east_asian = set(listed["east_asian"].split())
        self.share_of_data = self._family.total() / (self._family.total() + WORLD)

    def namesakes(self, form: Form) -> float:
        """Among the people of the data and of `WORLD` together."""
        if not form.given and not form.last.isascii():
            return 1.0 if len(form.last) == 2 else 0.05  # a whole Chinese, Japanese or Korean name
        family = max(self._family[form.last] - 1, 0) + WORLD * self._shares["family"].get(form.last, _RARE_FAMILY)
        if not form.given:
            return family
        if len(first := form.given[0]) == 1:
            given, known = _INITIAL, max(len(self._firsts.get(form.block, ())) - 1, 0)
        else:
            count = max(self._given[first] - 1, 0) + WORLD * self._shares["given"].get(first, _RARE_GIVEN)
            given, known = count / (self._people + WORLD) * (_EAST_ASIAN if form.last in self._east_asian else 1), 0
        return (family * given + known) * (_MIDDLE if len(form.given) > 1 else 1)

    def of_pair(self, one: Form, other: Form) -> float:
        """For what two forms that agree have in common."""
        if one.last != other.last:
            return max(self.namesakes(one), self.namesakes(other))
        return self.namesakes(
            Form(one.last, tuple(min(pair, key=len) for pair in zip(one.given, other.given, strict=False)))
        )
