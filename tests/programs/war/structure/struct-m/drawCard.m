function [side, card] = drawCard(side)
%DRAWCARD Take the top card, picking up the won pile if the hand is empty.
    if isempty(side.hand)
        side.hand = side.won(randperm(numel(side.won)));
        side.won = [];
    end
    card = side.hand(1);
    side.hand(1) = [];
end
