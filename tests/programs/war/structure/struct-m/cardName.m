function text = cardName(card)
%CARDNAME Turn a number from 1 to 52 into a name.
    ranks = ["two" "three" "four" "five" "six" "seven" "eight" "nine" "ten" "jack" "queen" "king" "ace"];
    suits = ["clubs" "diamonds" "hearts" "spades"];
    text = ranks(mod(card - 1, 13) + 1) + " of " + suits(ceil(card / 13));
end
