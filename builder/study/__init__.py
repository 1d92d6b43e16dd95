"""Sampling positions, labelling them with an engine, and fitting formulas to the labels."""
