function war(seed)
% Name:        The Croupier project
% Date:        25 December 2026
% Class:       Programming 101, Section 1
% Description: War, a card game for two players. The higher card takes both, a tie starts a war,
%              and whoever ends up with the whole deck wins.
%              In MATLAB or Octave, type war to play, or war(7) to repeat the game with seed 7.

    % ---- Settings ----
    faceDown = 3;  % the cards that each player lays face down in a war

    if nargin == 0
        rng('shuffle');
    else
        rng(seed);
    end
    showIntro(faceDown);
    playGame(faceDown);
    showBanner();
end

function playGame(faceDown)
    % A card is a number from 1 to 52. A hand is a row of cards with its top card first.
    deck = randperm(52);
    hands = {deck(1:26), deck(27:52)};
    while true
        if ~wantsTurn()
            fprintf('Game stopped. %s.\n', describeCounts(hands));
            return
        end
        [shown, played, winner, ranShort] = playTurn(hands, faceDown);
        showBattles(shown, faceDown);
        if winner == 0
            fprintf('Neither player has enough cards for the war.\n%s.\n', describeCounts(hands));
            fprintf('\nThe game is a draw.\n');
            return
        end

        % Won cards are shuffled: in a fixed order, many games would go round in a circle for ever.
        onTable = [hands{1}(1:played(1)), hands{2}(1:played(2))];
        hands = handsAfter(hands, played, winner, onTable(randperm(numel(onTable))));
        if ranShort
            fprintf('Player %d has too few cards for the war, and is out.\n', 3 - winner);
        else
            fprintf('Player %d takes %d cards.\n', winner, numel(onTable));
        end
        fprintf('%s.\n', describeCounts(hands));
        if isempty(hands{3 - winner})
            fprintf('\nPlayer %d wins the game!\n', winner);
            return
        end
    end
end

% ---- Rules: these functions only work things out. They never print, ask or shuffle. ----

function value = cardValue(card)
    % From 2 to 14: the jack is 11, the queen 12, the king 13 and the ace 14.
    value = mod(card - 1, 13) + 2;
end

function player = higher(first, second)
    % The player whose number is higher, or 0 for a tie.
    if first > second
        player = 1;
    elseif second > first
        player = 2;
    else
        player = 0;
    end
end

function [shown, played, winner, ranShort] = playTurn(hands, faceDown)
    % shown has a row for each pair of cards turned face up. played counts each player's cards on the table.
    counts = [numel(hands{1}), numel(hands{2})];
    shown = zeros(0, 2);
    for depth = 1:(faceDown + 1):min(counts)
        shown(end + 1, :) = [hands{1}(depth), hands{2}(depth)]; %#ok<AGROW>
        winner = higher(cardValue(shown(end, 1)), cardValue(shown(end, 2)));
        if winner ~= 0
            played = [depth, depth];
            ranShort = false;
            return
        end
    end
    % A war cannot be fought. The player with fewer cards is out, and gives up the rest of them.
    played = counts;
    winner = higher(counts(1), counts(2));
    ranShort = true;
end

function hands = handsAfter(hands, played, winner, winnings)
    for player = 1:2
        hands{player} = hands{player}(played(player) + 1:end);
    end
    hands{winner} = [hands{winner}, winnings];
end

% ---- Display and input ----

function name = cardName(card)
    ranks = {'2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'};
    suits = {'Clubs', 'Diamonds', 'Hearts', 'Spades'};
    name = [ranks{cardValue(card) - 1}, ' of ', suits{ceil(card / 13)}];
end

function sentence = describeCounts(hands)
    sentence = sprintf('Player 1 has %d cards, Player 2 has %d cards', numel(hands{1}), numel(hands{2}));
    sentence = strrep(sentence, ' 1 cards', ' 1 card');
end

function showIntro(faceDown)
    fprintf('WAR\n');
    fprintf('Each player gets half of a shuffled deck. Both turn over their top card,\n');
    fprintf('and the higher card takes both. Aces are high. A tie starts a war:\n');
    fprintf('each player lays %d face down and turns one more, and the higher takes all.\n', faceDown);
    fprintf('Whoever holds the whole deck wins.\n');
end

function showBattles(shown, faceDown)
    laid = '';
    for battle = 1:size(shown, 1)
        for player = 1:2
            fprintf('Player %d %splays the %s.\n', player, laid, cardName(shown(battle, player)));
        end
        if cardValue(shown(battle, 1)) == cardValue(shown(battle, 2))
            fprintf('A tie. This means war!\n');
        end
        laid = sprintf('lays %d face down and ', faceDown);
    end
end

function showBanner()
    for row = 1:10
        fprintf('%s\n', repmat('*', 1, 20));
    end
end

function goOn = wantsTurn()
    % 1 goes on, and any other key quits. Enter alone is asked again.
    fprintf('\n');
    while true
        try
            reply = strtrim(input('Type 1 to take a turn, or any other key to quit, then press Enter: ', 's'));
        catch
            reply = 'q';  % the input has ended
        end
        if ~isempty(reply)
            goOn = strcmp(reply, '1');
            return
        end
        fprintf('Type a key before you press Enter.\n');
    end
end
