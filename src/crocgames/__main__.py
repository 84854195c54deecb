from crocgames.cli.app import app

app(prog_name="crocgames")
