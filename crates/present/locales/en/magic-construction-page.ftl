### The page that builds squares.

page-magic-build = Build
page-build-mode = Mode
page-build-watch = Watch
page-build-turn = Your turn
page-build-fitting = Methods that fit this order
page-build-misfits = Why not the other methods?
page-build-another = Another square
page-build-usual = The classic one
page-build-keep = Keep this square
page-build-board = Choose a cell
page-build-empty = empty
page-build-progress = Numbers placed
page-build-show = Show me
page-build-not-there = Not there.
page-build-right = That was the right cell. And this one?
page-build-placed = The step before:
page-build-done = The square is complete!
page-build-property = Property
page-build-any = Just magic
page-build-pandiagonal = Pandiagonal
page-build-associative = Associative
page-build-ultramagic = Ultramagic
page-build-most-perfect = Most-perfect
page-build-bimagic = Bimagic
