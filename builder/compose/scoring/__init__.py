"""Ranking a board's moves, and the tables, diagrams and verdicts that show the ranking."""
