"""Halloween Crocs: fill five slots with candy, and keep the thieves off it."""
