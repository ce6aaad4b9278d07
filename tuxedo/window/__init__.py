"""The pygame face of the house."""
