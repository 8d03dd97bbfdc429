#include "words/voices.h"

#include <glib/gi18n.h>

/* Each row follows ChessCue. */
static const struct
{
  const char *id;
  const char *lines[CHESS_CUE_DRAW];
} voices[] = {
  { "random",
    {
        /* Translators: the butterfly greets you. */
        N_ ("Hello! I flutter wherever I like."),
        /* Translators: the butterfly has just lost a piece. */
        N_ ("Oh! My piece flew away."),
        /* Translators: the butterfly has just made a threat. */
        N_ ("Look where I landed! Are you safe?"),
        /* Translators: the butterfly has lost the game. */
        N_ ("You caught me! Well played."),
        /* Translators: the butterfly has won the game. */
        N_ ("That was only luck. Shall we play again?"),
    } },
  { "chick",
    {
        /* Translators: the chick greets you. */
        N_ ("Cheep! I am new at this too."),
        /* Translators: the chick has just lost a piece. */
        N_ ("Cheep! Where did my piece go?"),
        /* Translators: the chick has just made a threat. */
        N_ ("I see something to peck!"),
        /* Translators: the chick has lost the game. */
        N_ ("Cheep, cheep! You won!"),
        /* Translators: the chick has won the game. */
        N_ ("I won? Let’s learn some more together!"),
    } },
  { "mouse",
    {
        /* Translators: the mouse greets you. */
        N_ ("Squeak! Have you anything to nibble?"),
        /* Translators: the mouse has just lost a piece. */
        N_ ("Eek! I forgot about that piece."),
        /* Translators: the mouse has just made a threat. */
        N_ ("Sniff, sniff. I smell cheese!"),
        /* Translators: the mouse has lost the game. */
        N_ ("You win! I am off to my hole."),
        /* Translators: the mouse has won the game. */
        N_ ("Thank you for the game. Come back soon!"),
    } },
  { "frog",
    {
        /* Translators: the frog greets you. */
        N_ ("Ribbit! Let’s jump right in."),
        /* Translators: the frog has just lost a piece. */
        N_ ("Splash! There goes my piece."),
        /* Translators: the frog has just made a threat. */
        N_ ("Look out, I am ready to leap!"),
        /* Translators: the frog has lost the game. */
        N_ ("You leapt right over me. Well done!"),
        /* Translators: the frog has won the game. */
        N_ ("My pond today. Hop back for another go!"),
    } },
  { "rabbit",
    {
        /* Translators: the rabbit greets you. */
        N_ ("Quick, quick! I love a race."),
        /* Translators: the rabbit has just lost a piece. */
        N_ ("Oops! I ran too fast and lost a piece."),
        /* Translators: the rabbit has just made a threat. */
        N_ ("Here I come! Watch out!"),
        /* Translators: the rabbit has lost the game. */
        N_ ("You won the race!"),
        /* Translators: the rabbit has won the game. */
        N_ ("First this time! Race you again?"),
    } },
  { "cat",
    {
        /* Translators: the cat greets you. */
        N_ ("Purr. Do keep an eye on your pieces."),
        /* Translators: the cat has just lost a piece. */
        N_ ("Miaow! I was playing with that piece."),
        /* Translators: the cat has just made a threat. */
        N_ ("My tail is twitching. I am about to pounce."),
        /* Translators: the cat has lost the game. */
        N_ ("You win. I shall go and have a nap."),
        /* Translators: the cat has won the game. */
        N_ ("Purr. I liked playing with you."),
    } },
  { "hedgehog",
    {
        /* Translators: the hedgehog greets you. */
        N_ ("Hello. I am a little shy, but I love chess."),
        /* Translators: the hedgehog has just lost a piece. */
        N_ ("Ouch! You got past my prickles."),
        /* Translators: the hedgehog has just made a threat. */
        N_ ("Mind my prickles!"),
        /* Translators: the hedgehog has lost the game. */
        N_ ("You win. Time to curl up in a ball."),
        /* Translators: the hedgehog has won the game. */
        N_ ("I hope I was not too prickly. Play again?"),
    } },
  { "monkey",
    {
        /* Translators: the monkey greets you. */
        N_ ("Ooh, ooh! Want to see some tricks?"),
        /* Translators: the monkey has just lost a piece. */
        N_ ("Hey! That piece was my banana."),
        /* Translators: the monkey has just made a threat. */
        N_ ("Hee, hee! Can you see my trick?"),
        /* Translators: the monkey has lost the game. */
        N_ ("You had the best tricks today!"),
        /* Translators: the monkey has won the game. */
        N_ ("That was fun! Swing by again."),
    } },
  { "duck",
    {
        /* Translators: the duck greets you. */
        N_ ("Quack! The water is lovely. Come in!"),
        /* Translators: the duck has just lost a piece. */
        N_ ("Quack! That piece has sunk."),
        /* Translators: the duck has just made a threat. */
        N_ ("Heads down! I am diving for something."),
        /* Translators: the duck has lost the game. */
        N_ ("You swam circles round me!"),
        /* Translators: the duck has won the game. */
        N_ ("Shake off the water, and have another go!"),
    } },
  { "penguin",
    {
        /* Translators: the penguin greets you. */
        N_ ("Good day! I dressed up for our game."),
        /* Translators: the penguin has just lost a piece. */
        N_ ("Whoops! My piece slipped off the ice."),
        /* Translators: the penguin has just made a threat. */
        N_ ("Careful, you are on thin ice."),
        /* Translators: the penguin has lost the game. */
        N_ ("You win. I bow to you!"),
        /* Translators: the penguin has won the game. */
        N_ ("Everyone slips on ice. Up you get!"),
    } },
  { "fox",
    {
        /* Translators: the fox greets you. */
        N_ ("Welcome. Do watch where you step."),
        /* Translators: the fox has just lost a piece. */
        N_ ("Clever! You have won a piece from me."),
        /* Translators: the fox has just made a threat. */
        N_ ("I have a little plan. Can you find it?"),
        /* Translators: the fox has lost the game. */
        N_ ("You outfoxed the fox!"),
        /* Translators: the fox has won the game. */
        N_ ("Now you know my ways. Try me again!"),
    } },
  { "dog",
    {
        /* Translators: the dog greets you. */
        N_ ("Woof! A game! My favourite thing!"),
        /* Translators: the dog has just lost a piece. */
        N_ ("Woof! You fetched my piece."),
        /* Translators: the dog has just made a threat. */
        N_ ("I have picked up a scent!"),
        /* Translators: the dog has lost the game. */
        N_ ("You won! My tail is still wagging."),
        /* Translators: the dog has won the game. */
        N_ ("Again? Again? Please, again!"),
    } },
  { "goat",
    {
        /* Translators: the goat greets you. */
        N_ ("Meh! It is a steep climb up to me."),
        /* Translators: the goat has just lost a piece. */
        N_ ("Meh! There goes a piece, down the hill."),
        /* Translators: the goat has just made a threat. */
        N_ ("My horns are down. Look out!"),
        /* Translators: the goat has lost the game. */
        N_ ("You reached the top before me!"),
        /* Translators: the goat has won the game. */
        N_ ("One step at a time. You will get up here."),
    } },
  { "owl",
    {
        /* Translators: the owl greets you. */
        N_ ("Hoo. Take your time, and so shall I."),
        /* Translators: the owl has just lost a piece. */
        N_ ("Hoo! Even an owl can lose a piece."),
        /* Translators: the owl has just made a threat. */
        N_ ("Ask yourself what my last move wants."),
        /* Translators: the owl has lost the game. */
        N_ ("Today you were the wiser one."),
        /* Translators: the owl has won the game. */
        N_ ("Every game has something to teach."),
    } },
  { "otter",
    {
        /* Translators: the otter greets you. */
        N_ ("Hi! Let’s make a splash."),
        /* Translators: the otter has just lost a piece. */
        N_ ("That piece slipped through my paws!"),
        /* Translators: the otter has just made a threat. */
        N_ ("I spy a fish!"),
        /* Translators: the otter has lost the game. */
        N_ ("You were too slippery for me!"),
        /* Translators: the otter has won the game. */
        N_ ("What a swim! Dive in again any time."),
    } },
  { "deer",
    {
        /* Translators: the deer greets you. */
        N_ ("Hello. I step softly, and I listen."),
        /* Translators: the deer has just lost a piece. */
        N_ ("I never heard you coming for that piece."),
        /* Translators: the deer has just made a threat. */
        N_ ("Listen. Something is moving in the trees."),
        /* Translators: the deer has lost the game. */
        N_ ("The forest is yours. Well played."),
        /* Translators: the deer has won the game. */
        N_ ("Thank you for walking with me."),
    } },
  { "elephant",
    {
        /* Translators: the elephant greets you. */
        N_ ("Greetings. I never forget a good game."),
        /* Translators: the elephant has just lost a piece. */
        N_ ("A heavy loss. I shall remember that piece."),
        /* Translators: the elephant has just made a threat. */
        N_ ("Do you feel the ground shake?"),
        /* Translators: the elephant has lost the game. */
        N_ ("You win. Let me trumpet it to everyone!"),
        /* Translators: the elephant has won the game. */
        N_ ("I was small once too. Keep growing."),
    } },
  { "panda",
    {
        /* Translators: the panda greets you. */
        N_ ("Hello. Let me just finish this bamboo."),
        /* Translators: the panda has just lost a piece. */
        N_ ("Did I doze off? My piece is gone."),
        /* Translators: the panda has just made a threat. */
        N_ ("Mmm. I see my next snack."),
        /* Translators: the panda has lost the game. */
        N_ ("You win. That deserves a hug!"),
        /* Translators: the panda has won the game. */
        N_ ("Have a rest, and we can play again."),
    } },
  { "horse",
    {
        /* Translators: the horse greets you. */
        N_ ("Neigh! Saddle up."),
        /* Translators: the horse has just lost a piece. */
        N_ ("Whoa! I dropped a piece at that fence."),
        /* Translators: the horse has just made a threat. */
        N_ ("I am breaking into a gallop!"),
        /* Translators: the horse has lost the game. */
        N_ ("You were first past the post!"),
        /* Translators: the horse has won the game. */
        N_ ("Every rider falls. Climb back on!"),
    } },
  { "wolf",
    {
        /* Translators: the wolf greets you. */
        N_ ("Awoo! My pieces hunt as a pack."),
        /* Translators: the wolf has just lost a piece. */
        N_ ("My pack is one piece smaller."),
        /* Translators: the wolf has just made a threat. */
        N_ ("The pack is closing in."),
        /* Translators: the wolf has lost the game. */
        N_ ("You lead the pack tonight."),
        /* Translators: the wolf has won the game. */
        N_ ("Run with us again. You are welcome here."),
    } },
  { "crocodile",
    {
        /* Translators: the crocodile greets you. */
        N_ ("Come closer. I am only smiling."),
        /* Translators: the crocodile has just lost a piece. */
        N_ ("You took that piece from between my teeth!"),
        /* Translators: the crocodile has just made a threat. */
        N_ ("That is no log in the water. Snap!"),
        /* Translators: the crocodile has lost the game. */
        N_ ("You win, and these tears are real."),
        /* Translators: the crocodile has won the game. */
        N_ ("It takes courage to swim here. Come again."),
    } },
  { "bear",
    {
        /* Translators: the bear greets you. */
        N_ ("Hrm. Sit down, friend. There is honey for two."),
        /* Translators: the bear has just lost a piece. */
        N_ ("Grr. That piece was my honey pot."),
        /* Translators: the bear has just made a threat. */
        N_ ("I am wide awake now. Take care."),
        /* Translators: the bear has lost the game. */
        N_ ("You are stronger than a bear!"),
        /* Translators: the bear has won the game. */
        N_ ("Few come this far into the woods. Be proud."),
    } },
  { "lion",
    {
        /* Translators: the lion greets you. */
        N_ ("Welcome to my kingdom."),
        /* Translators: the lion has just lost a piece. */
        N_ ("You dare to take my piece? Splendid!"),
        /* Translators: the lion has just made a threat. */
        N_ ("Roar! That was your warning."),
        /* Translators: the lion has lost the game. */
        N_ ("The crown is yours today."),
        /* Translators: the lion has won the game. */
        N_ ("It is brave to face a lion. Come back soon."),
    } },
  { "tiger",
    {
        /* Translators: the tiger greets you. */
        N_ ("I shall play my very best. I hope you will too."),
        /* Translators: the tiger has just lost a piece. */
        N_ ("Not many take a piece from me."),
        /* Translators: the tiger has just made a threat. */
        N_ ("I am in the long grass, and I am close."),
        /* Translators: the tiger has lost the game. */
        N_ ("You have beaten the tiger. Magnificent!"),
        /* Translators: the tiger has won the game. */
        N_ ("Thank you. It was an honour to play you."),
    } },
};

const char *
chess_voice_get_line (const char *opponent, ChessCue cue)
{
  if (cue == CHESS_CUE_DRAW)
    return _ ("A draw! Thank you for the game.");

  for (gsize i = 0; i < G_N_ELEMENTS (voices); i++)
    if (g_str_equal (voices[i].id, opponent))
      return _ (voices[i].lines[cue]);
  g_return_val_if_reached ("");
}
