/** What GraphiQL's Headers pane starts with. It takes comments. */
export const TOKEN_HEADER = `{
  // To send the admin's token, or a player's, fill it in and remove the slashes:
  // "Authorization": "Bearer TOKEN"
}
`;

/** GraphiQL's opening tabs. Each runs as it stands, also on an empty archive. */
export const EXAMPLES: readonly string[] = [
  `# Which tiles complete this hand? Press the play button, or Ctrl+Enter.
# T is 条 (bamboo), D is 筒 (dots) and W is 万 (characters).
query Waits {
  waits(hand: "1T8T6W6W5D4W1T3W6W2W5D6T1T") {
    count
    tiles
    text
    notices {
      message
    }
  }
}
`,
  `# Why does each tile win, and what is it worth?
query Explain {
  waits(hand: "1113456666788T", rules: CHENGDU) {
    details {
      tile
      remaining
      readings {
        shape
        groups {
          tiles(notation: CHINESE)
          takesWinningTile
        }
      }
      score {
        fan
      }
    }
  }
}
`,
  `# Square brackets hold a meld.
query Score {
  score(
    hand: "2346788W [111W] [555W]"
    winningTile: "5W"
    situation: { selfDraw: true }
  ) {
    fan
    points
    items {
      pattern
      chineseName
      fan
    }
  }
}
`,
  `# Fourteen tiles: what to throw?
query Discards {
  analyze(hand: "234567T 2234568W 9D", rules: CHENGDU) {
    shanten
    discards {
      tile
      shanten
      remaining
      waits {
        tiles
      }
    }
  }
}
`,
  `# The fastest discard is not always the best: what is each move worth?
query Advise {
  advise(hand: "234455667899W 89T", voidSuit: DOTS, wall: 40) {
    moves {
      action
      tile
      expectedPoints
      winChance
      aims
    }
  }
}
`,
  `# With the whole table, the advice also knows which tiles are dangerous.
query Table {
  table(
    input: {
      hand: "234455667899W 89T"
      voidSuit: DOTS
      wall: 30
      others: [
        { voidSuit: BAMBOO, melds: ["[111W]", "[222W]"], discards: ["19T 258D"] }
        { voidSuit: CHARACTERS, discards: ["38W 1T 19D"] }
        { voidSuit: DOTS, discards: ["347D 2T 8W"] }
      ]
    }
  ) {
    advice {
      moves {
        text
        expectedPoints
      }
    }
    dangers {
      tile
      chance
    }
  }
}
`,
  `# Play against the computer. To move, replace deal(…) with
# round(record: "the record that came back", play: "one of legalMoves").
# Once the round is over, the review shows what each of your moves lost.
query Play {
  deal(input: { opponents: BEGINNER }) {
    record
    table {
      hand {
        text
      }
      offered
      legalMoves
    }
    points
    review {
      decisions {
        played {
          text
        }
        best {
          text
        }
        loss
      }
    }
  }
}
`,
  `# Run it twice: the second time, created is false.
# If the server has an ADMIN_TOKEN, put it under Headers, below.
mutation Save {
  savePuzzle(
    input: { hand: "1112345678999万", title: "Nine gates", tags: ["classic"] }
  ) {
    created
    puzzle {
      id
      difficulty
      themes
    }
  }
}
`,
  `# This too needs any ADMIN_TOKEN, under Headers.
mutation Generate {
  generatePuzzles(input: { count: 10, rules: CHENGDU, waitCount: { min: 3 } }) {
    puzzles {
      hand
      difficulty
    }
  }
}
`,
  `query Search {
  puzzles(filter: { waitCount: { min: 3 } }, orderBy: HARDEST, first: 5) {
    totalCount
    nodes {
      id
      hand(notation: UNICODE)
      waits {
        tiles
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`,
  `# A collection is a lesson. Give it puzzleIds from Search or Save.
# This too needs any ADMIN_TOKEN, under Headers.
mutation Collect {
  createCollection(input: { title: "Lesson 1", puzzleIds: [] }) {
    collection {
      id
      puzzles {
        totalCount
      }
    }
  }
}
`,
  `# A player needs only a name. The token is given once: put it under Headers,
# and then \`me\`, \`nextPuzzle\` and \`submitAnswer\` know who is playing.
mutation Join {
  createPlayer(input: { name: "Ada" }) {
    token
    player {
      name
      rating {
        value
      }
    }
  }
}
`,
];
