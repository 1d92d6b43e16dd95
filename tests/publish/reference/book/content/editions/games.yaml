title: Games
chapters: classics, table, dortmund
indexes: opponents
