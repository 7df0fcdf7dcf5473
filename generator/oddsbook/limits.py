"""The sizes past which oddsbook refuses. The manual's tables are made from these comments."""

# In one question
DICE = 1_000  # Dice
SIDES = 1_000  # Sides of a die
ROLLS = 10  # Rolls in a turn
REROLLED_DICE = 100  # Dice, with wants or rerolls
SUMMED = 100  # Dice in `dice_sum`, and sides on each
LIARS_DICE = 200  # Dice in play in Liar's Dice
RATE_DENOMINATOR = 1_000_000  # The denominator of a rate, such as a bluff rate
DECK = 10_000  # Cards in a deck
WANTS = 20  # Wants
CONDITION_WANTS = 100  # Wants joined in one condition
TURNS = 100  # Turns of a card game
VARIED = 21  # Numbers of copies that one question compares
LISTS = 8  # Deck lists that one question compares
MULLIGANS = 20  # Mulligans
MULLIGAN_HAND = 30  # Cards in an opening hand, if there are mulligans
STEPS = 30_000_000  # Steps of work, each about a microsecond
SHARING_STEPS = 3_000_000  # Such steps, in sharing dice or cards among the parts of one `+`
TRIALS = 1_000  # Trials in `binomial`
SLICE_CELLS = 100_000  # Cells in a `slice`

# In dice notation
ROLL_LENGTH = 1_000  # Characters in a roll
ROLL_DEPTH = 20  # Brackets inside one another
ROLL_NUMBER = 1_000_000_000  # A number, or the result of a roll
ROLL_OUTCOMES = 100_000  # Different results of a roll
ROLL_STEPS = 3_000_000  # Steps of work for one roll
ROLLS_COMPARED = 12  # Rolls shown side by side

# In rounds to the end
ROUND_LINES = 20  # Lines in each of `[start]`, `[round]` and `[ends]`
ROUND_STARTS = 10_000  # Starts in one file
ROUND_STATES = 20_000  # States, or mixes of the counters, that play can reach
ROUND_LOOP = 1_000  # States in one loop, where each can lead to each other

# In playing for points
POINTS_DICE = 12  # Dice
POINTS_ROLLS = 5_000  # Ways those dice can fall, ignoring order: five d6 have 252
POINTS = 1_000_000  # Points of one box, bonus or combination
BOXES = 20  # Boxes of a sheet
BONUS_NEEDED = 1_000  # Points that its bonus needs
SHEET_STATES = 8_400_000  # States of a sheet, as counted below
SHEET_WORK = 12_000_000_000  # Steps to solve a sheet, as counted below
COMBINATIONS = 200  # Combinations under `[scoring]`
BANK_TOTALS = 20_000  # Turn totals below the highest at which it pays to roll
BANK_NEED = 1_000  # Points needed in a turn, over the unit that all scores are multiples of

# In grids.toml
GRID_ROWS = 100_000_000  # Rows in all tables together
GRID_MINUTES = 30  # Minutes that one core would take to compute the tables, as estimated
GRID_CARDS = 1_000  # Printed cards, as estimated
GRID_DICE = 500  # Dice
GRID_REROLLED_DICE = 15  # Dice in the tables of rerolls
GRID_PLAYERS = 20  # Players of Liar's Dice
GRID_DICE_PER_PLAYER = 10  # Dice for each player
GRID_BLUFF_RATES = 101  # Different bluff rates
GRID_DECK = 1_000  # Cards in a deck, and cards drawn
GRID_TURNS = 15  # Turns in the tables of lands and sources
GRID_MANA_DECK = 250  # Cards in a deck, in the tables of lands and sources
GRID_MONEY_CARDS = 100  # Cards of one kind in a Dominion deck, and cards drawn from it

# In input files
FILE_BYTES = 5_000_000  # Bytes in a file
LIST_LINES = 20_000  # Lines in a deck list
LINE_LENGTH = 5_000  # Characters in a line of a deck list
NAME_LENGTH = 200  # Characters in a card's name
DECK_LISTS = 200  # Lists in `data/decks/`
DOMINION_CARDS = 60  # Cards in `dominion.toml`
CARD_STEPS = 6  # Steps in the effect of one Dominion card
TITLE_LENGTH = 60  # Characters in the title of the book or of a game

# In game files
GAME_FILES = 50  # Files in `data/games/`
GAME_GOALS = 30  # Goals in one file
GAME_NAME = 40  # Characters in a name, a face, a search word, `question`, `result` or `group`
GAME_BACK = 500  # Characters of text for the back of a card
GAME_BACK_PARTS = 6  # Paragraphs and items of a list in that text
GAME_LABEL = 20  # Characters in a label of a value or a counter
GAME_ROLLS = 1_000  # Rolls in one file, once its values are filled in
GAME_OUTCOMES = 200_000  # Outcomes of all those rolls together
GAME_ABOUT = 400  # Characters in `about`
GAME_SEARCH_WORDS = 20  # Search words
GAME_SIDES = 100  # Sides of the die
GAME_DICE = 30  # Dice
GAME_TURNS = 20  # Turns
GAME_KEEPS = 50_000  # Rows of keeps that one game stores; a larger game stores those for fewer dice
