"""The house's colours, type and drawings, as SVG. The window and a room's page both show these."""
