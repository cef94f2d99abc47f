%% War card game
% Casey Example, ENGR 1181
clc
clear
rng('shuffle');

ranks = [string(2:10), "Jack", "Queen", "King", "Ace"];
deck = repmat(2:14, 1, 4);
deck = deck(randperm(numel(deck)));
handA = deck(1:26);
handB = deck(27:end);
turn = 0;
isDraw = false;

%% Main loop
while ~isempty(handA) && ~isempty(handB) && ~isDraw
    go = input("Enter 1 to play a turn or 0 to stop: ");
    if ~isequal(go, 1)
        break
    end
    turn = turn + 1;
    fprintf("\n--- Turn %d ---\n", turn);

    k = 1;   % position of the face up card
    showCards(ranks, handA(k), handB(k));
    tooFew = false;
    while handA(k) == handB(k)
        disp("War!")
        if min(numel(handA), numel(handB)) < k + 4
            tooFew = true;
            break
        end
        k = k + 4;
        showCards(ranks, handA(k), handB(k));
    end

    if tooFew
        if numel(handA) == numel(handB)
            isDraw = true;
        elseif numel(handA) < numel(handB)
            disp("Player A cannot finish the war.")
            handB = [handB handA];
            handA = [];
        else
            disp("Player B cannot finish the war.")
            handA = [handA handB];
            handB = [];
        end
    else
        pile = [handA(1:k) handB(1:k)];
        pile = pile(randperm(length(pile)));
        aWins = handA(k) > handB(k);
        handA(1:k) = [];
        handB(1:k) = [];
        if aWins
            handA = [handA pile];
        else
            handB = [handB pile];
        end
    end
    fprintf("Score: A = %d, B = %d\n\n", numel(handA), numel(handB));
end

%% Result
if isDraw
    disp("Both players are short of cards. It is a draw.")
elseif isempty(handB)
    disp("Player A is the winner after " + turn + " turns!")
elseif isempty(handA)
    disp("Player B is the winner after " + turn + " turns!")
end
for row = 1:10
    disp(join(repmat("*", 1, 20), ""))
end

function showCards(ranks, cardA, cardB)
    fprintf("Player A card: %s\n", ranks(cardA - 1));
    fprintf("Player B card: %s\n", ranks(cardB - 1));
end
