from tiecast.cli import main

main(prog_name="tiecast")
