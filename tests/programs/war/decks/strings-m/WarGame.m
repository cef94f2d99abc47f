%% War - Morgan Madeup, ME 2004
clear; clc
rng("shuffle");
[~, order] = sort(rand(1, 52));
handA = order(1:2:end);
handB = order(2:2:end);
disp("Team Gold and Team Silver each get 26 cards. Good luck!")
roundNum = 0;

while ~isempty(handA) && ~isempty(handB)
    reply = input("Round " + (roundNum + 1) + " - enter 1 to play it, any other key to leave: ", "s");
    if ~strcmp(reply, "1")
        disp("Thanks for playing.")
        break
    end
    roundNum = roundNum + 1;
    pot = [];
    while true
        a = handA(1); handA(1) = [];
        b = handB(1); handB(1) = [];
        pot = [pot, a, b];
        fprintf("Gold: %-18s Silver: %s\n", cardName(a), cardName(b));
        if cardValue(a) ~= cardValue(b) || isempty(handA) || isempty(handB)
            break
        end
        disp("Same rank!! Going to war...")
        faceDown = min([3, numel(handA) - 1, numel(handB) - 1]);
        pot = [pot, handA(1:faceDown), handB(1:faceDown)];
        handA(1:faceDown) = [];
        handB(1:faceDown) = [];
    end
    pot = pot(randperm(numel(pot)));
    tied = cardValue(a) == cardValue(b);
    if tied && isempty(handA) && isempty(handB)
        disp("Everyone is out of cards, so it is a draw.")
    elseif cardValue(a) > cardValue(b) || (tied && isempty(handB))
        handA = [handA, pot];
        disp("Silver loses the round to Gold.")
    else
        handB = [handB, pot];
        disp("Gold loses the round to Silver.")
    end
    disp(numel(handA) + " cards for Gold, " + numel(handB) + " cards for Silver" + newline)
end

if numel(handA) == 52
    disp("Team Gold won the game in " + roundNum + " rounds!")
elseif numel(handB) == 52
    disp("Team Silver won the game in " + roundNum + " rounds!")
end
for k = 1:10
    disp(join(repmat("*", 1, 20), ""))
end

function v = cardValue(card)
    v = mod(card - 1, 13) + 1;
    if v == 1
        v = 14; % ace
    end
end

function name = cardName(card)
    ranks = ["Ace", string(2:10), "Jack", "Queen", "King"];
    suits = ["Spades", "Hearts", "Clubs", "Diamonds"];
    name = ranks(mod(card - 1, 13) + 1) + " of " + suits(ceil(card / 13));
end
