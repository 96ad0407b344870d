"""The plots, readouts and controls of the Explore page."""
