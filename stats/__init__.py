"""Arrays in, statistics out. Uses numpy and scipy only, and never draws."""
