"""What can be learnt from playing many games."""
