title: Quiet
moves: |
  1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5
    {Black keeps the balance.}
tags:
  Event: Quiet
imported: d3e5d28841-d94a9fe6b9
