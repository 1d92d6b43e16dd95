"""Where real games give points away, by kind of mistake, and a workbook of the worst moves."""
