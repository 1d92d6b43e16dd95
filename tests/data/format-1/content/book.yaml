format: 1
title: My Chess Book
# author: Your Name
language: en
trim: 7x10          # or 6x9, A4, Letter, 170x240mm
layout: booklet     # 'book' adds a half title, a copyright page and indexes
board: colour       # or grey, hatched
notation: figurines # or piece letters: en, de, fr, es, it, nl, pl
