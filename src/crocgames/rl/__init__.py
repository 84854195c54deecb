"""Learning environments. Its public modules: encoding, gymnasium, openspiel and pettingzoo."""
