<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/lessons">
    <file>0-placement.lesson</file>
    <file>1-pieces.lesson</file>
    <file>2-safety.lesson</file>
    <file>3-special.lesson</file>
    <file>4-keeping.lesson</file>
    <file>5-endings.lesson</file>
    <file>6-tactics.lesson</file>
    <file>7-game.lesson</file>
    <file>8a-thinking.lesson</file>
    <file>8b-double-attacks.lesson</file>
    <file>8c-pins-and-guards.lesson</file>
    <file>8d-king-hunt.lesson</file>
    <file>8e-openings.lesson</file>
    <file>8f-endgames.lesson</file>
    <file>8g-club.lesson</file>
    <file>ouk.lesson</file>
    <file>path.lesson</file>
  </gresource>
</gresources>
