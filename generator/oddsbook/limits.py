"""The sizes past which oddsbook refuses. Each comment is its row in the manual."""

# One question.
DICE = 1_000  # Dice
SIDES = 1_000  # Sides of a die
ROLLS = 10  # Rolls in a turn
REROLLED_DICE = 100  # Dice, with wants or rerolls
SUMMED = 100  # Dice in `dice_sum`, and their sides
LIARS_DICE = 200  # Dice in play in Liar's Dice
RATE_DENOMINATOR = 1_000_000  # The denominator of a written rate
DECK = 10_000  # Cards in a deck
WANTS = 20  # Wants
TURNS = 100  # Turns of a card game
MULLIGANS = 20  # Mulligans
MULLIGAN_HAND = 30  # Cards in a hand, with mulligans
STEPS = 30_000_000  # Steps of work for the best keeps, for mulligans, or for a turn of Dominion
TRIALS = 1_000  # Trials
SLICE_CELLS = 100_000  # Cells in a `slice`

# A grid. Its rows are many, so each must be cheaper than one question may be.
GRID_ROWS = 100_000_000  # Rows in all tables
GRID_MINUTES = 30  # Minutes of one core to compute them, as estimated
GRID_CARDS = 1_000  # Printed cards, as estimated
GRID_DICE = 500  # Dice
GRID_REROLLED_DICE = 15  # Dice with rerolls
GRID_PLAYERS = 20  # Players
GRID_DICE_PER_PLAYER = 10  # Dice for each player
GRID_BLUFF_RATES = 101  # Bluff rates
GRID_DECK = 1_000  # Cards in a deck, or drawn
GRID_TURNS = 15  # Turns, for lands and sources
GRID_MANA_DECK = 250  # Cards in a deck, for those
GRID_MONEY_CARDS = 100  # Cards of one kind in a Dominion deck, or drawn

# Input files.
FILE_BYTES = 5_000_000  # Bytes in a file
LIST_LINES = 20_000  # Lines in a deck list
LINE_LENGTH = 5_000  # Characters in one of its lines
NAME_LENGTH = 200  # Characters in one of its names
DECK_LISTS = 200  # Lists in `data/decks/`
DOMINION_CARDS = 60  # Cards in `dominion.toml`
CARD_STEPS = 6  # Steps of one of those
TITLE_LENGTH = 60  # Characters in the title of the book or of a game

# Game files.
GAME_FILES = 50  # Files in `data/games/`
GAME_GOALS = 30  # Goals in one
GAME_NAME = 40  # Characters in a goal's name, a face or a search word
GAME_ABOUT = 400  # Characters in `about`
GAME_SEARCH_WORDS = 20  # Search words
GAME_SIDES = 100  # Sides of its die
GAME_DICE = 30  # Dice
GAME_TURNS = 20  # Turns
GAME_KEEPS = 50_000  # Rows of keeps that a game stores, past which it stores fewer
