<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/ficheall/Ficheall/board">
    <file>board.css</file>
    <file>pieces/white-pawn.svg</file>
    <file>pieces/white-knight.svg</file>
    <file>pieces/white-bishop.svg</file>
    <file>pieces/white-rook.svg</file>
    <file>pieces/white-queen.svg</file>
    <file>pieces/white-king.svg</file>
    <file>pieces/black-pawn.svg</file>
    <file>pieces/black-knight.svg</file>
    <file>pieces/black-bishop.svg</file>
    <file>pieces/black-rook.svg</file>
    <file>pieces/black-queen.svg</file>
    <file>pieces/black-king.svg</file>
    <file>move.wav</file>
    <file>capture.wav</file>
    <file>check.wav</file>
    <file>refuse.wav</file>
    <file>end.wav</file>
    <file>success.wav</file>
  </gresource>
</gresources>
