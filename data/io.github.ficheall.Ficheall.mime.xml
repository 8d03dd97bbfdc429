<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ficheall-lesson">
    <comment>Ficheall lesson</comment>
    <comment xml:lang="ga">Ceacht Ficheall</comment>
    <comment xml:lang="km">មេរៀន Ficheall</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-ficheall-learner">
    <comment>Ficheall learner</comment>
    <comment xml:lang="ga">Foghlaimeoir Ficheall</comment>
    <comment xml:lang="km">អ្នករៀន Ficheall</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.learner"/>
    <magic>
      <match type="string" offset="0:3" value="[Ficheall Learner]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-compressed-chess-pgn">
    <comment>Compressed chess games</comment>
    <comment xml:lang="ga">Cluichí fichille comhbhrúite</comment>
    <comment xml:lang="km">ល្បែងអុកដែលបានបង្ហាប់</comment>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.pgn.gz"/>
    <glob pattern="*.pgn.zst"/>
  </mime-type>
</mime-info>
