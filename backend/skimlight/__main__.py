from skimlight.cli import main

main(prog_name="skimlight")
