<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.ficheall.Ficheall" path="/io/github/ficheall/Ficheall/">
    <key name="window-size" type="(iib)">
      <default>(1000, 740, false)</default>
      <summary>The window’s width and height, and whether it is maximised</summary>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value=""/>
        <choice value="play"/>
        <choice value="learn"/>
        <choice value="puzzles"/>
        <choice value="rules"/>
        <choice value="games"/>
      </choices>
      <default>''</default>
      <summary>The page that was shown last; empty before the welcome</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="default"/>
        <choice value="force-light"/>
        <choice value="force-dark"/>
      </choices>
      <default>'default'</default>
      <summary>Whether the window is light or dark; the default follows the desktop</summary>
    </key>
    <key name="read-aloud" type="b">
      <default>false</default>
      <summary>Whether lessons, messages and the rule book are spoken as they appear</summary>
    </key>
    <key name="board-theme" type="s">
      <choices>
        <choice value="wood"/>
        <choice value="green"/>
        <choice value="contrast"/>
      </choices>
      <default>'wood'</default>
      <summary>The colours of the board</summary>
    </key>
    <key name="show-moves" type="b">
      <default>true</default>
      <summary>Whether the board shows where a piece can go</summary>
    </key>
    <key name="premoves" type="b">
      <default>false</default>
      <summary>Whether a move can be chosen during the opponent’s turn</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Whether the board shows its letters and numbers</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Whether moves make sounds</summary>
    </key>
    <key name="notation" type="s">
      <choices>
        <choice value="automatic"/>
        <choice value="letters"/>
        <choice value="figurines"/>
      </choices>
      <default>'automatic'</default>
      <summary>How pieces are written in moves; automatic follows the language</summary>
    </key>
    <key name="opponents-talk" type="b">
      <default>true</default>
      <summary>Whether the built-in opponents speak during a game</summary>
    </key>
    <key name="warnings" type="s">
      <choices>
        <choice value="automatic"/>
        <choice value="always"/>
        <choice value="never"/>
      </choices>
      <default>'automatic'</default>
      <summary>When the coach warns before a blunder; automatic is against Random and levels 1 to 3</summary>
    </key>
    <key name="explained" type="a{sv}">
      <default>{}</default>
      <summary>How often each special move has been explained in play, by LEARNER/TOPIC</summary>
    </key>
    <key name="engines" type="a{ss}">
      <default>{}</default>
      <summary>The UCI engines that the user has added: each program’s path and name</summary>
    </key>
    <key name="analysis-engine" type="s">
      <default>''</default>
      <summary>The path of the UCI engine that analyses; empty for the built-in one</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The addresses of the PGN files that were used last, the latest first</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>The language’s code; empty follows the desktop</summary>
    </key>
    <key name="book-language" type="s">
      <default>''</default>
      <summary>The rule book’s own language; empty follows the window</summary>
    </key>
    <key name="lobby-page" type="s">
      <choices>
        <choice value="computer"/>
        <choice value="two-players"/>
      </choices>
      <default>'computer'</default>
      <summary>The page of the lobby that was used last</summary>
    </key>
    <key name="opponent" type="s">
      <default>'level:0'</default>
      <summary>The computer opponent that was chosen last, unless it was the suggested one</summary>
    </key>
    <key name="show-ratings" type="b">
      <default>false</default>
      <summary>Whether the lobby shows the learner’s rating and the opponents’</summary>
    </key>
    <key name="color" type="s">
      <choices>
        <choice value="white"/>
        <choice value="black"/>
        <choice value="either"/>
      </choices>
      <default>'white'</default>
      <summary>The user’s colour in a new game</summary>
    </key>
    <key name="clock" type="s">
      <choices>
        <choice value="none"/>
        <choice value="30+0"/>
        <choice value="15+10"/>
        <choice value="10+0"/>
        <choice value="5+0"/>
        <choice value="3+2"/>
        <choice value="custom"/>
      </choices>
      <default>'none'</default>
      <summary>The clock of a new game, as minutes and added seconds</summary>
    </key>
    <key name="custom-minutes" type="i">
      <range min="1" max="180"/>
      <default>20</default>
      <summary>The minutes on a custom clock</summary>
    </key>
    <key name="custom-increment" type="i">
      <range min="0" max="180"/>
      <default>5</default>
      <summary>The seconds that a custom clock adds after each move</summary>
    </key>
    <key name="start" type="s">
      <choices>
        <choice value="standard"/>
        <choice value="chess960"/>
        <choice value="fen"/>
      </choices>
      <default>'standard'</default>
      <summary>The starting position of a new game</summary>
    </key>
    <key name="fen" type="s">
      <default>''</default>
      <summary>The position that was pasted last</summary>
    </key>
  </schema>
</schemalist>
