format: 1
title: Club Cup 2026
language: en
layout: booklet
trim: 7x10
indexes: opponents, games, openings, themes
aliases:
  Player, A.: Player, Anna
