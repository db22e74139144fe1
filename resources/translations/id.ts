<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id_ID">
<context>
    <name></name>
    <message>
        <source>BANG!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot a player within your reach, who loses a life unless they dodge. One a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge a shot that is aimed at you. It is played only as an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get back one life, on your turn or as you are dying. It does nothing once only two players are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every living player gets back one life, you included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stagecoach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wells Fargo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw three cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General Store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card is turned up for each player. You pick first, and the rest follow clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panic!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a card from a player at distance 1: one of those on their table, or one from their hand by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat Balou</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy a card of any player: one of those on their table, or one from their hand by chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot everyone else, however far away. It does not use up your BANG! for the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indians!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone else gives up a BANG! or loses a life. No dodge helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge any player. Starting with them, you give up BANG! cards by turns, and the first who stops loses a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you are shot at, turn up a card. A heart is a dodge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone is one step nearer to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mustang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are one step farther from everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock up anyone but the Sheriff. They turn up a card as their turn starts, and lose the turn unless it is a heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its holder turns up a card as their turn starts. From 2♠ to 9♠ it costs them three lives; otherwise it moves on clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon of reach 1 that lets you play any number of BANG! cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schofield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon of reach 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remington</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon of reach 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rev. Carabine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon of reach 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winchester</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon of reach 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no card &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has no &quot;%1&quot;. The faces of %2 are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheriff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eliminate every Outlaw and the Renegade. Everyone knows who you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deputy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the Sheriff alive. You win when the Sheriff does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eliminate the Sheriff. All Outlaws win together, living or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renegade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the last one alive, so leave the Sheriff until last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a card for each life that he loses and survives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the second card that he draws at the start of his turn. A red one earns him a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May use a BANG! as a Missed!, and a Missed! as a BANG!.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a card by chance from the hand of whoever plays a card that costs him a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May take the first card of his turn from another player&apos;s hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always has a Barrel of his own. A real one gives him a second check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks at three cards at the start of his turn, keeps two, and puts one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns up two cards for every check, and picks the one that counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is one step farther from everyone. A Mustang adds another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May take the first card of his turn from the top of the discard pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has everyone one step nearer. A Scope adds another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May pay two cards from his hand for a life, on his turn or as he is dying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two dodges to stop one of his BANG! cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a card whenever her hand is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets all the cards of each player who is eliminated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May play any number of BANG! cards in a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no role &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dodges with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drinks a Beer to stay alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fires back with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shoots at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shoots at %3 with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 challenges %3 to a Duel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puts %3 in Jail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 walks into Jail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2 on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws %2, and shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the reward: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s ability draws %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 from the discard pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 picks %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In return, %1 takes %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For eliminating a Deputy, %1 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves %2 behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store offers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puts back %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves on to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes back %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, and ducks behind the Barrel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, so the Barrel does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, and breaks out of Jail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, and spends the turn in Jail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, and the Dynamite explodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns up %2, so the Dynamite does not explode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fire back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at full life already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is down to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the Sheriff, is eliminated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is eliminated, and was a Deputy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is eliminated, and was an Outlaw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is eliminated, and was the Renegade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discards become a new deck of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 turns, the game is stopped as a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The law wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Outlaws win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Renegade wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bang!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shoot-out in which only the Sheriff&apos;s role is known. Work out who is on your side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 15 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seat&apos;s role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other players are not told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seat&apos;s character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others are dealt from the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 players there is no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write beer-6H, bang-2C&gt;3 (a seat, counted from 0), panic-8D&gt;3:barrel-QS, discard beer-6H, pick, return or pay with a card, draw, draw&gt;3, draw discard, check, pass or end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2&apos;s %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card from %1&apos;s hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2&apos;s hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as payment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as a discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards from the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a draw! check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has only %1 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; turns up more often than the deck has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is one %1 too many for %2 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table holds only blue cards: one of a name, and one weapon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sheriff cannot be jailed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat that is out has shown its role, so &quot;role&quot; must name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat that is out has no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shown card must also stand in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 seats at this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands, tables and piles hold %1 cards, but the game has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;deck&quot; must hold the card that was seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is seat %1 that is asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no task &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat that is out cannot be asked anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is asked this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause of a dodge is bang or gatling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause of a check is dynamite or jail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card to check for is not on that seat&apos;s table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That seat has life left, so it is not dying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That seat has no card that it must give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;offer&quot; holds three cards for the task return, two for luck, up to one a player for store, and otherwise none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is wounded or dying, but no attack is under way. If it is eliminated, write &quot;out&quot;: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, so nobody is asked anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is to move, so it cannot be out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame cannot stand here. The stack starts with a step of the turn, and each later frame interrupts the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fires the Gatling at you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shoots at you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Barrel, play a Missed!, or lose a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a Missed!, or lose a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two dodges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Beer gives one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Beer gives one, and so do any two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any two cards give one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are dying. Lives needed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at distance %2, and your reach is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at distance %2, and Panic! reaches only 1, whatever your weapon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no card in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2 in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a %2 in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up a card for the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your first card from another player&apos;s hand, or from the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your first card from the discard pile, or from the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the card to put back on the deck. You keep the other two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a card, or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may keep one card for each life, so discard %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays Indians!. Give up a BANG!, or lose a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in a Duel with %1. Give up a BANG!, or lose a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card from the General Store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay a second card, to get back a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the card that counts. From 2♠ to 9♠, the Dynamite explodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the card that counts. You want a heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not what is asked now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which card, as in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 is on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be aimed at a player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not aimed at anyone now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be aimed at yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Missed! is played only when someone shoots at you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have played your one BANG! for this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two players left, a Beer saves nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A life costs two cards, and you hold only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends in the middle of its JSON, so it was probably cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object may have at most %1 keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected JSON that starts with { or [, but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a list of %1, but this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the red joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the black joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write a rank (2 to 9, T, J, Q, K or A) and a suit (D, C, H or S), as in 9H; a joker is JR or JB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 18446744073709551615, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be saved: %1. Any earlier copy is untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher run wins, then the suit of its deciding card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suit decides, then the top rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top card decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks decide from the top down, then the suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three of a kind decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four of a kind decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suit decides, then the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run decides, then the suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks rise from 3 to 2, and suits ♦ ♣ ♥ ♠.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pair %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the triple %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the straight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the flush %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the full house %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the four of a kind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the straight flush %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair is two cards of one rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triple is three cards of one rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no three-card play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind is played with any fifth card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no four-card play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A play has at most five cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules, that run through the 2 is no straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five cards must make a straight, a flush, a full house or four of a kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bomb may answer a single 2, but not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single is answered by one card, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer needs %1 cards, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks above %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not beat %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match is won on the points of so many deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three cards of one rank are a play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pass locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever passes sits out the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which runs may hold a 2. Wide adds A2345 and 23456 as the weakest; Hong Kong has them as the strongest, and no JQKA2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to JQKA2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What decides between two flushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks, then suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight flushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What decides between two straight flushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which smaller plays four of a kind or a straight flush may answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when the first player is out, or play on to rank everyone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsa Banting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat the singles, pairs and poker hands on the table. The first to shed all 13 cards wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 4 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bombs with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the trick, and leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the trick but is out, so %2 leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal %1: %2 holds the lowest card, and opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have no jokers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the move twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is some cards, such as 3D 3S, or the word pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no play. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the opening there is nothing to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position needs more cards than a deck has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has no card, but is not in &quot;finished&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has finished, so it can hold no card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has passed or finished, so it cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 cannot answer its own play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With deals=%1, at most %2 can have been scored by now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first play must hold the lowest card, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deal is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deal is not over yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever leads may not pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core is K, Q, J and 4; full adds A, 10 and 7. By seats is full up to three players, and core above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no legal card, leave at once, or turn one card face down for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two a deck. The next player loses a random card for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many decks are shuffled together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the full set, the rank that names who moves next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap J and 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two exchange their powers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total may go below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tables start at 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the full set, %1 players hoard their special cards. Expect hundreds of turns or more; at turn %2 the survivors draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kartu 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add your card to the total, and never take it past 100. The last player left wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 5 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players outlasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2, and the total is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2 for %4, and the total is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2, and play turns round at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2, and names %4 to move at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2, and the total stays at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stuck, and covers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The played cards become a new draw pile of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no card that fits, and is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no card left, and is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the last one left, and wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 turns, the survivors draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write 9H, QS+20, QS-20, 7C&gt;2 (a seat, counted from 0) or cover 9H.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 naming %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction is 1 or -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has more than %2 cards, held and lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has no card, but is not in &quot;out&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is out, so it can hold no card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must name another player who is still in: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules, %1 is played as: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules, nobody covers a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card may be covered only when none can be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total would be %1, which is past 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total would be %1, which is below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was only one legal move, so there was nothing to weigh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has %1 seats, so the position must too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not what &quot;hands&quot; gives seat %1, which is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 cards belong here, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the position twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the position more than %2 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a game file, but cases are needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this position it is not seat %1 that is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, case %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A human cannot sit here: name an agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the agent %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few chance results are stored for these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance result number %1 is %2, but it must be below %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many chance results are stored for these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a legal move. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Glasstable game file: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is from a newer Glasstable: its format is version %1, and this one reads up to version %2. Update Glasstable to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move %1 is stored twice from one position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list needs at least one node, the start of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file holds one game, but more follows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected name=value, but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seats %2 players, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One plain game, or one of the paper&apos;s six modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cerita (story)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satu Lawan Satu (duel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redenominasi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>??? (mystery)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pesta (party)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arena</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Cerita, each chapter adds a piece of advice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Arena, the time for opening boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An offer is base + step × round + n percent of the mean, with n from 0 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentage must stay from 1 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. Story, on Home, keeps your progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two games: Blue is the contestant first, then Red. The banker picks n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. The money has three zeros fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. The values are drawn by lot, and advice is hidden until the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both seats are contestants, and the house makes the offers. More money wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue opens boxes against the clock, and Red then makes one offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terima Atau Tolak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold one of 26 boxes. Take the banker&apos;s offer, or bet that yours holds more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probabilistic reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 1 minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money taken home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In round %1 with n = %2, this formula offers %3 of the mean. It must stay from 1 to 100 percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rp %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds box %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens box %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up. Boxes opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker offers %1 in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts, in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejects, in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, so the banker wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2: a draw with the banker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, so %1 beats the banker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened no box, and loses by walkover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opened every box, and wins %2 by walkover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second game: %1 is the contestant, and %2 the banker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write hold 7 or open 12 (boxes 1 to 26), offer 3 (n from 0 to 5), offer =1250000, accept, reject or timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold box %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open box %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the offer with n = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the capped offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop the clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the second game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one value must remain, and with the opened ones they make %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No offer is made with %1 closed: a round ends with 23, 20, 17 and so on down to 2, and Arena with 2 to 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers come one a round, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not fit the boxes that are open and the offers made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each contestant needs a closed box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is the banker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has no move to make here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not one of the values that remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a duel has two games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1 is open already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box %1 is held, and stays closed until the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker picks an n from 0 to 5 or, except in a duel, the capped amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First, a box must be held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is time to open a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is time for the banker&apos;s offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offer must be accepted or rejected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is over, and the second is to be dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write four ranks, each 1 to 9 or A, as in 978A or 978A/fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no element &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both hands lie face up. Without it, a card is hidden until it is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the facing rank of two or more neighbours, and they flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Same, an A that faces the edge counts as a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one sum with two or more neighbours, and they flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elemental</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells give +1 to a card of their element, and -1 to any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudden Death</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw is replayed with the cards each side then owns, at most five times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FF8 quirks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read Same, Plus and Combo as the original program does, oddities included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both hands are dealt cards of the same five levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest card level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No weaker card is dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest card level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stronger card is dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple Triad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip your opponent&apos;s cards with higher ranks. Whoever owns more at the end wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 3 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards owned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest card level, %1, is above the highest, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo, %1 beats %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus, %1 + %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3, %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card %1 flips: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is full: %1 has %2, %3 has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudden Death, rematch %1: each side takes the cards it owned, and %2 starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at top centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at middle left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at middle right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at bottom centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write a card, @ and a cell from 1 to 9, as in 978A@5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board and the hands must hold %1 cards in all, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has too few cards for the turns it has left, %2. Is &quot;to_move&quot; right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand holds at most %1 cards, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is full, and a rematch must be dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards are dealt again only after a draw under Sudden Death.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card has an element: write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move, and holds no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 is taken: a card goes on an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many chromosomes live in each generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times the population is bred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance, in percent, that a pair is crossed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance, in percent, that a gene mutates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the fittest live on unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How parents are picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roulette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which genes two parents exchange.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks at random among %1 legal moves, and weighs none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays any legal move, each as likely as the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bluff rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As an Outlaw, it spares the Sheriff for so many rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets copies of a chromosome stay, so that the population loses its variety.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; guesses no roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays its cards well, but learns nothing from what the others do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores every way in which the hidden roles could lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolves its guess of the hidden roles as the turns pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 players, the Sheriff&apos;s chromosomes. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The truth is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 players: how often the Sheriff&apos;s guess of a living hidden seat is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best is the best of all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over all rounds and living seats, the best chromosome is the best of all in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The law&apos;s wins as %1, among 7, against bayes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be repeated: only the paper&apos;s abstract and contents survive. They name tables of chromosomes for games of four and seven, and give no figure to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding, the evidence and the order of targets are therefore ours. S, D, O and R are Sheriff, Deputy, Outlaw and Renegade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how much it wants the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how easily it can spare the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, as there is no other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw more cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards that draw cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue cards that improve its table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how much the table gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinder or help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plays that hinder a likely enemy or free a likely friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hostility to the target, and what is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attacks on a likely enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hostility to the target, and how near death it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>healing that is not wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the healing gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a free draw! check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers that are enough, and that its role allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>giving no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is worth taking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards that it can give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is legal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a second shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finds no card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not legal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its role is %1, and its life %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules allow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aimed at a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chromosome has one gene for each seat: its role. The bot&apos;s own role, the Sheriff&apos;s and those of the dead are fixed, and the rest always fit the role counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation swaps two roles. After a crossover, a repair gives the missing roles to the seats that have one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a Deputy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By an Outlaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the Renegade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness is the sum of these over all that was seen. A weight of +7 makes a guess twice as likely, and -7 half. An attack is a shot, Duel, Jail, Panic!, Cat Balou or Jesse&apos;s steal. Help removes a Jail or Dynamite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gatling or Indians!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shot, Sheriff in reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The law, with no Outlaw left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlaw, bluffing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renegade, Outlaws ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renegade, the law ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renegade, last two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much each bot wants each role hurt. A seat&apos;s hostility is these figures weighted by the beliefs, and only a seat above 0 is attacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacked %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 helped %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacked everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spared %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Deputy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Outlaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If Renegade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In row 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each deed adds to a chromosome, by the role that it gives the doer. The target is as in row 1, and the last column adds up to that row&apos;s fitness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: D %2, O %3, R %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, before %2&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dashed gene changed to keep the role counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who attacked whom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who removed whose Jail or Dynamite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who played a Gatling or Indians!.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who held their fire with the Sheriff in reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beliefs come from all the different rows, and most from the fittest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bot reads no evidence, so every assignment is as likely as the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bot scores every assignment, so its beliefs are the exact ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are the bot&apos;s population.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as each turn begins:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  note the roles of the dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  add the last turn&apos;s deeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  rescore and breed the population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  score every assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  share = e^(fitness / 10), scaled to 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  belief = sum of the shares that agree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  rank the targets by hostility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll was %1, which set that half of the answers aside before evolution began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rolled %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weaker half, 1–5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger half, 6–10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its longest gene is played: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its longest gene is played; %2 tie, and the lot falls on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gene is one of the candidate plays, and fitness adds up their lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lengths of its genes, added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gene %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many plays a chromosome holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s genetic algorithm: it evolves lists of plays, and plays the longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening (tigaWajik) must hold %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer (aiPlay) must beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead (startCombo) may be any combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>·</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In that split, the lowest card is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weakest combo of that split that wins is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No combo of that split wins, so it passes and keeps them whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could win with a strong combo, but most of its combos are weak, so it passes and saves that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sheds the combo with its lowest card, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most one of its combos is likely to be beaten, so it keeps the lead with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone is down to one card, so it blocks with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row splits the whole hand: cards with the same gene, such as P₁, make one combo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dashed gene changed to keep the combos whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for each turn saved by playing cards together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1 for each combo that few unseen cards can beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 if one of its combos wins now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolves the best split of its whole hand into combos, and plays from that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s wins against three plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s wins against three alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain&apos;s answers that are not its weakest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternative&apos;s answers that are not its weakest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be repeated: the paper&apos;s players were 28 students, who won a mean of 6.29 games against the plain bots and 4.89 against the genetic algorithm. Ours is the genetic agent, under preset=paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The students found the genetic algorithm the harder opponent. A fixed player finds it no harder than the plain bot, as its fitness is flat when it answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their satisfaction cannot be repeated either: 11 and 25 of them were satisfied. The paper&apos;s aim was more varied play, which the last two figures measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds the lowest card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it beats the table, or is a pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any play, by lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>combos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lot drawn at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weakest play that wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plays of the right size, and bombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plays of the right size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how many stronger ones it leaves in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is too weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads at random, and answers with the weakest play that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total does not pass 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total stays from 0 to 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stays at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>makes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was the last to cover or lose a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheds its largest ordinary card, and keeps the special ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spends its special cards to push the total to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like Defensive, but subtracts only as a last resort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defensive against random play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggressive against random play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defensive against aggressive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defensive against three aggressive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to repeat: the paper describes its two strategies, and reports no experiment. These are their scores under its rules, preset=paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest ordinary card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ordinary cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the amount added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest addition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>special cards that add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest subtraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>special cards that subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the amount taken off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smallest subtraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a neutral card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards that leave the total alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its place in a fixed order: joker, add nothing, name, reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a neutral card, aimed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how surely it passes the turn to a player in trouble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cover the highest card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards to cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number on the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the cards in the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card, added to the total, does not pass 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the largest card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is that card special or not?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take a card by how the other players stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the special card a 4, 5, 7 or 10?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a special card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is that card a K, Q, J or A, or an ordinary one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree has ended, but the text goes on. Put brackets round the whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tree needs at least one move, as in (3 5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a bracket, or a leaf: a whole number from -%1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tree may have at most %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tree may be at most %1 moves deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name may have at most %1 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two nodes are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts each node&apos;s moves by their true values, which a real search cannot know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut when β = α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textbooks differ. The root&apos;s value is the same either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the leaf&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All closed boxes are alike, so it picks one at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejecting wins %1 of the time, with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid cannot say what playing on is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepting %1 wins %2 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers on the toss of a coin, and draws n at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TPK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons from the grid. As banker it picks the column that leaves the contestant least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As contestant, it accepts above this chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contestant who knows the exact chance of winning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contestant who wants money, not a win, and dislikes risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its relative risk aversion; 0 cares only for the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it owns already, in rupiah.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s banker, who draws n at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A banker whose offer never wins more than half the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a position with an &quot;offer&quot; to answer can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this mode, advice is hidden until the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tool in this chapter is the money tree, down both sides of the stage. When the banker calls, count the values that lie below the offer: those are the boxes with which accepting wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In round %1 the banker offers (%2 + n)% of the mean of the closed boxes, %3 / %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 + %2)% × %3 / %4 = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are chances against the banker; Pesta itself goes to more money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver takes n to be random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver takes n to be random, but this banker leaves the formula, and can hold any play to 50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of the formula&apos;s offers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 3.9: the offer with n = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure 3.9: w_B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table 4.1: mean w_B in Cerita</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table 4.1: mean w_B in Redenominasi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s real score against that contestant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be repeated: the paper&apos;s nine games in each mode were played by a person, and are not recorded. Ours is tpk, and the mean depends on when a player accepts. Games found by search do give all 18 printed values; the tests hold them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w_B is no win rate, and removing zeros changes no odds. So the paper&apos;s gap between the two modes is noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejects: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it tossed a coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pruned grid gives accepting %1, and it asks for more than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepting wins %1 of the time, and rejecting %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to it, keeping the box is as good as a sure %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it drew n = %1 at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with n = %1 the better answer wins %2, and no column gives less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>so that accepting wins no more than half the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible assignments: %1, of which the best scores %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 is the best of all %1 assignments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best of all %1 assignments scores %2, and has not been found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one assignment is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 assignments are still as fit as one another. The rows are only a sample of them, so any lead is luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 assignments are still as fit as one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new evidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, for certain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: most likely %2, at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is a target just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First target: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First target: %1 (%3 %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses %1, by rule %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the next rule is tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to move is a candidate, legal or not: %1 in all. The rules are tried on them in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule looks only at %1, and finds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate is feasible if %1. That holds for %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each one left is scored by %1. Higher is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule 1 found nothing to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 rules found nothing to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among %1, only %3 is feasible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among %1, %3 scores highest. The score is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie goes to the earlier candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 looks only at %2, so it passes over %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 selects %2, but that is not feasible: it %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is %1. Nothing scores more than %2, with %3, so it is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is %1. For %2 it is %3, just as for %4, and a tie goes to the earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score is %1. For %2 it is %3, which is %5 less than for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule finds %1, so no later rule is tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its objective is a textbook&apos;s feasibility test, and its feasibility is a textbook&apos;s selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C = every way to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each rule, in order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  S = those of C that it selects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  F = those of S that are feasible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  score each of F by its objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if F is not empty: return its best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feasibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move was not among the candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pruned grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The held box is equally likely to be any row. If the offer is rejected, a value below it is a win for the banker (B), one above it for the contestant (K), and an equal one a draw (S).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s chance is the share of B cells: %1. The paper calls a banker good above 60% for a rejected offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepting swaps the letters, as now a low box is good for the contestant: %1. Here the paper&apos;s standard is 40%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the offer is known, only its column matters: %1 if it is accepted. That leaves the contestant %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w_B = %1 / %2 = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the banker wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the contestant wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the held box has %1, and %2 is accepted, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the held box has %1, and %2 is the last offer rejected, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Rejected” is only a what-if, as play would go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play from here, the contestant wins %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B is a win for the banker, and K for the contestant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last offer, so the TPK takes the better side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TPK says accept, as that wins more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TPK says reject, as accepting wins no more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no offer to come, that is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact answer agrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But it sees only this offer&apos;s %1. The choice of the later offers is worth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But its threshold is fixed, and the later offers are worth only %2, against this one&apos;s %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each n: offer = percent × mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each value: B if it is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w_B = B cells / all cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if accepted: swap B and K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep the actual offer&apos;s column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept if its K share is high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: the offer is %3, with %2 boxes closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: the offers there would be with these %2 boxes closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All closed boxes are alike, so the grid has nothing to say between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elitism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chromosome scores %1, so evolution has nothing to work on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best fitness ended where it began, at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best fitness climbed from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best fitness fell from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chromosomes are made at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population lives on from the turn before, and is scored again on all that has been seen since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of an earlier row adds nothing, so it is mutated until it is new, as far as there are new ones to find. Its changed genes are ringed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part of a wheel can be negative, so each fitness is raised until the least is 1. The running total marks where each one&apos;s part ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least fit gets 1 part of the wheel, the next 2, and so on. The running total marks where each one&apos;s part ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each chromosome gets a part of the wheel as large as its fitness. The running total marks where each one&apos;s part ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No elites are kept, so the best chromosome so far can be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last generation&apos;s fittest (★) replaces the weakest child, so the best fitness cannot fall. It is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last generation&apos;s %1 fittest (★) replace the weakest children, so the best fitness cannot fall. It is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each row, %1 chromosomes are drawn at random, and the fittest of them becomes a parent. One can win many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel is spun once for each row. The parent is the first chromosome whose running total reaches the spin. One can be picked many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the genes after one cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the genes between two cuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each gene on the toss of a coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours pair off, and %1 of the %2 pairs exchange %3. A gene from the mate is underlined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gene is drawn afresh with a chance of %1. That strikes %2 this time, ringed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness is a sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chromosome can do better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best possible is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is the fittest, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its fitness is %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was made at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lives on from the turn before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was a copy, so it was mutated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 parts of the wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 won the tournament of rows %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel stopped at %1, in the part of row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not crossed, so it is a copy of its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a child of rows %1 and %2, with %3 genes from row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genes struck by mutation: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an elite: row %1 of the last generation, unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a child of this generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → #%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy of #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1 × #%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 struck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the move that was chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fittest chromosome holds that move too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chromosome that was scored held that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 less than the winner&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is no fitter, but the first of the fittest in the last generation is the one that is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best chromosome for that move is row %1 of generation %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score the old population again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>population = random chromosomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each generation:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  pick parents, the fit more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  cross each pair, by chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  mutate each gene, by chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  score the children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  elites replace the weakest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  mutate the copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>believe the fit more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play from the fittest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move was never in the running, so this table has no row for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the move that was chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores %2, just like %3. A tie goes to the earlier move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores %2, which is %4 less than %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited all %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1 of nodes, as they could not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst case %1 at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now, blind to any reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst case %1 after %2 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has not yet come to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never tried, so it has no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose %1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move, and wants the highest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to move, and wants the lowest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From moves seen earlier, %1 is sure of %2 (α).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can already keep the value down to %2 (β).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search looks no deeper, and counts %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play ends here, so the search counts %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is worth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is no better for %1 than the %2 it has already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So α rises to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So β falls to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1&apos;s best move here so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is worth %2. The %3 nodes from here down were searched, but not recorded. Open the node to search them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is over. %1&apos;s best move is %2: %3, counting %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, %2 can play %3, so this position is worth %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, %2 does best with %3, so this position is worth %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>① %1 can already hold the value to %2 with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>① %1 is already sure of %2 with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>② After %1, %2 can play %3 and get %4 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>② After %1, %2 can answer %3 and leave %4 or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>③ That is no better for %1, so %2&apos;s one other move need not be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>③ That is no better for %1, so %2&apos;s other %3 moves need not be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts below it showed that it could not beat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may tie with the best move or be worse: only an exact search can tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen move is worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s best answer to it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched exactly, in %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is worth %2, just like %3. A tie goes to the move that was searched first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is worth %2, which is %4 worse than %3 at %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimax(node):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if node is a leaf: return its score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  for each move:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    v = minimax(child)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    MAX: best = max(best, v)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    MIN: best = min(best, v)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  return best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(node, α, β):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    v = search(child, α, β)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    MAX: best = max(best, v); α = max(α, v)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    MIN: best = min(best, v); β = min(β, v)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if β ≤ α: cut the other moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if β &lt; α: cut the other moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search did not consider that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With hidden cards, how many hands to imagine and search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this move counts: the reply is never weighed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cell is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that flip nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flip the most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves that flip a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cards flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips as many cards as it can now, and looks no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score of random play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score of alpha-beta at depth 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be repeated: the paper&apos;s opponent was one person. Ours is alphabeta:depth=2, with open hands dealt at random from our own cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each printed score is of 20 games, so it is uncertain by some 15 to 20 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s cards minus %2&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>978A@5 is the card with those four ranks, on cell 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1: best in %2 of %3 imagined hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Votes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other hand is hidden, so each search imagines one and votes for its best move. A tie goes to the earlier guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First found in guess %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves to look ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which moves to try first: cell by cell, or by how many cards they flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries every line of play to a fixed depth, and counts the cards there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds minimax&apos;s move, but skips the lines that cannot change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a win, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a loss, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1: %2 on average, over %3 imagined hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1: with perfect play, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move is played out perfectly against a few imagined hands. Its score is the mean lead in cards at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move is played out to the end, perfectly on both sides. Its score is the mover&apos;s lead in cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays out every move to the end of the game. With open hands it is perfect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JOKER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (its own seat)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (out)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beliefs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beliefs by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end of a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the next seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (true)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s role, by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of %1, by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been seen that tells the roles apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deed adds to a row the figure for its doer&apos;s gene. A row&apos;s share grows with its fitness, and a belief is the sum of the shares that agree. Under it stands the exact one, from every assignment. A true role is ringed once you may know it. Click a seat to follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its evolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true role is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the candidate above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the candidate below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the finished choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the paper&apos;s terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a textbook&apos;s terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banker: w_B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>40%, 60%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of winning chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s chance by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s chance by round: by the grid, and against best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B: the banker wins.  K: the contestant wins.  S: a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contestant wins %1 by accepting, %3 by rejecting.   TPK: %2.   Exact: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contestant wins %1 by accepting.   TPK: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin → row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each play has a tint of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diversity %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generation before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end of a generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next new best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the chromosome above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the chromosome below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the finished run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed rows are ancestors of row %1 of generation %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it was born</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play its move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode or summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pruned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α %1  β %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β %1 ≤ α %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAX: %1 picks the highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIN: %1 picks the lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where the search is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best play for both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can get this elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can hold it down to this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut, or pruned: never tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching this branch again: %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over the next branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step out of this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next change of best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the tree in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every recorded node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the finished search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the node to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the node to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the node above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the node below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching this branch again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show that search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 recorded nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where nodes are too many to draw, a band stands for them: grey for those searched, pink for those pruned. Turn the wheel to zoom in, and drag to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why %1 was cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game in which a secret was shown or a move taken back is practice, and counts for nothing else. Choose Play instead of Inspect to keep the bots&apos; cards hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores, of all players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and it appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each game and mode keeps its best result and its longest run of wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game, a case, a lesson or a problem set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glasstable files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Glasstable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glasstable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against an AI, and watch it think.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons and exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is no longer among the saved ones. Call it off, and the cards stay yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Glasstable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glasstable games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bots&apos; thinking would show their cards, so it unlocks when the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial run. In the game, %1 chose %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This agent has changed since it chose %1, so this is not the run that chose that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows %1&apos;s hidden cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows %1&apos;s role and hidden cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tells you something about %1&apos;s hidden cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest move, %1&apos;s, was forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not…?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose or type another move, to see what speaks against it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose thinking to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause after each of these decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a window of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What your own seat can work out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same algorithm, run on what you know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same algorithm, run on what you know, ahead of your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching: %1 nodes so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to weigh from this seat just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click another move on the timeline to see what chose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bot sits at this table. Ask for a hint, and the AI&apos;s thinking appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the table and the inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secret has been shown, or a move taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play you see through your own eyes until the game ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the table as any seat sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fair game: nothing shows what your seat cannot know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the bots think, even where that shows their cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every legal move, as a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it anyway  (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think again  (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position before the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hidden cards are guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over. Click a move on the timeline to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Eyes back to You to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is stopped. Your next move starts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out a hint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A different move here starts a branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bots are playing the rest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out. Watch the others play on, or skip to the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused before the next deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused, with %1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deal is over, and the next is on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only one move, so it plays itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking: %2 nodes so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview, not the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume the bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other branch from the move before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved with the game, and shown in the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of trace cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for a fresh deal. The same seed gives the same game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an exercise of this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson or a problem set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict, then watch the real algorithm answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises that mark themselves, and a tree of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a game tree, and step through its search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets and numbers, as in ((3 5) (2 9))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets hold a node&apos;s moves, and a number is a leaf. Names are optional: A(B(x=3 y=5) C(2 9)). Max moves first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s Figure 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a bot moves, its guesses at the hidden roles appear here, and evolve as the evidence comes in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose that card; then a number picks its target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the cards or targets, and choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the turn, or take the hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Barrel, draw from the deck, or pay for a life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the card back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It explodes!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No explosion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of Jail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bang! table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, eliminated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 of %3 lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shoots at you, and you have nothing to dodge with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays Indians!, and you have no BANG! to give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no BANG! for the Duel with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are dying, and have nothing to save you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card is left, so it plays itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the first of two cards to pay for a life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim %1 at a lit card in play, or at a lit player for a card of their hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim %1 at a lit player. Esc puts it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the Barrel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay for a life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (E)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its player may see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would lose your %1, and your reach would drop from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at full life, so the two cards would buy nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two players left, a Beer heals nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at full life, so the Beer would heal nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are at full life, so the Saloon would not heal you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would lock yourself up, and most likely lose your next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would lose a life, though you hold enough to dodge the shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would lose a life without trying the Barrel, which costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shot takes two dodges, and you hold one. Try the Barrel first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shot takes two dodges, and you hold only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would be out, though your cards can save you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All your cards together cannot save you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would lose a life, though you hold a card to fire back with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a bot has a choice to make, the chromosomes that it bred appear here, generation by generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N, Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the next legal play, or the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick that card, or put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the picked cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by rank or by suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put all the cards back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straights up to JQKA2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide straights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hong Kong straights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombs on a single 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombs on any play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3 is low, 2 is high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>♦ &lt; ♣ &lt; ♥ &lt; ♠</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pass sits out the trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins deal %2; the totals decide the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the lowest card, and opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsa table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing of yours wins, so pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with %1 in your play. N finds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead any combo. N finds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat it or pass. N finds a play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the hand by rank or by suit  (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass  (P)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the picked cards  (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %1: it beats the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the cards to play first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next loses one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full set of specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core set of specials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: cover a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: you are out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May go below 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a bot moves, its cards appear here and go through the five parts of a greedy algorithm, until one is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play that card; then a number picks among its choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the choices, and play one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kartu 100 table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose who moves next, or press 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an amount above the card, or press 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card fits, so choose one to give up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a card, or a choice above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offers, by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The money tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A night market, a stage, 26 boxes. You have only the list of values that are left. Count those below each offer: with any of them in your box, accepting wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TPK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You come back with a notebook. Its table has a row for each value and a column for each offer that the banker might make, and it says who wins each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pruned TPK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the telephone has rung, five of the six columns no longer matter. Keep the one that does, and accept when it gives you more than 60%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table never asks what the later offers are worth. The solver does, over every way that the boxes can fall. Watch where the two disagree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capped banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker has read your notebook, and now holds each offer below the middle value. No tool can give you more than half. Decide well all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cerita: the story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass a chapter by winning it, or by deciding as the solver would: good play counts, even when the box is against you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A practice game passes no chapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not passed: you did not win, and the solver would have answered otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier chapters come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter %1 is passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter %1 is passed: you decided as the solver would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of winning chances appears here, with the exact answer beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the rest of the round&apos;s boxes at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a box, and choose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept, reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As banker, make the offer with that n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game 2 · %1 %2 game 1, with %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terima Atau Tolak · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cerita, chapter %2 · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satu Lawan Satu, game 1 · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redenominasi · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>??? · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pesta · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One box is kept closed until the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened: %1 of 25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 picks a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your offer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker calls…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s last offer to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker&apos;s offer to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More money wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The banker wins. %1 takes home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw. %1 takes home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beats the banker, and takes home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terima Atau Tolak stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as many boxes as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the box that you will hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a box to open it, or press Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your offer, or press its n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept (A) or reject (R).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold any box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1 at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terima · Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolak · Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 %1 &gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 %1 + %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 %1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, level %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of levels %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume that game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your winnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s collection: %2 cards, %3 of the %4 kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile&apos;s collection is damaged, and is left as it is. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat one to meet the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same game, with nothing at stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked cards are staked on a game that is not over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen: %1 of %2. Click a card to choose it, or to put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your five cards are at stake. %1. If you take a move back, the game becomes practice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have won cards: choose %1 of your opponent&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A practice game stakes nothing, so no card changes hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card changes hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One: the winner takes one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diff: as many as the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct: each keeps what they own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All: the winner takes all five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FF8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a bot moves, the tree that chose its move appears here: the lines it tried, the best one, and the branches it cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick that card of your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the picked card on that cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a card or a cell, and choose it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triple Triad table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now choose an empty cell, or press its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your card, or press 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card, or press a number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card is your opponent&apos;s. Pick one from your own hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card from your hand first, then a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work could not be finished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deals no roles, so --role does not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected ROLE=AGENT, but found &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role %1 is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the agents: --agent once for each seat, or --role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 agents for %2 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each agent&apos;s score in each role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one agent decides a case: give --agent once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no exact solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected, but not legal: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal, but not expected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no exact solver. Say whose move to check, with --agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected the value %1, but it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but the agent plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1, but the best is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: value %2, and the game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: value %2, best move %3, %4 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case has no &quot;expect&quot;, so there is nothing to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --format, or an --out that ends in .svg, .png, .pdf, .csv or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one thing to draw: a case, a game file, or --tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out names the file that is being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ended while %1 was to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write a temporary file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures are drawn by %1, which cannot be started: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped before it had drawn anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  cut as beta %1 &lt;= alpha %2; moves pruned: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation %1: best %2, mean %3, diversity %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--move goes with a game file, and this is a case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bot chose a move in this game. Give --move and --agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has only %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bot chose move %1. Name one with --agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has changed since it chose move %1. Name it with --agent to draw what it does now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no trace to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This decision has traces 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This decision has no trace &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--render is for glasstable-cli to call. Use its command export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file or a case to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who sits in the next seat: human, or an agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule option; repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game here after every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one file, or --game, to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 goes with --game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. glasstable-cli needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile could not be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is left as it is, in %2. You can play, but results and cards will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is some other program&apos;s database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is from a newer Glasstable: its version is %1, and this one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window has staked or traded these cards. Open the collection again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
