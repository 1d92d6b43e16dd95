title: The Italian Game
variations:
  heading_size: 6
  names: {3...Bc5: Giuoco Piano}
body:
  - repertoire: [italian-quiet, italian-knights]
