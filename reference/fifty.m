function fifty(seed)
% Name:        The Croupier project
% Date:        29 December 2026
% Class:       Programming 101, Section 1
% Description: Fifty, a dice game for two players. They take turns to roll two dice, doubles score,
%              and the first to reach the target wins.
%              In MATLAB or Octave, type fifty to play, or fifty(7) to repeat the game with seed 7.

    % ---- Settings ----
    rules.target = 50;
    rules.doublePoints = 5;
    rules.doubleSixPoints = 25;
    rules.wipeFace = 3;

    if nargin == 0
        rng('shuffle');
    else
        rng(seed);
    end
    showIntro(rules);
    playsOn = true;
    while playsOn
        reachedTarget = playGame(rules);
        showBanner();
        playsOn = reachedTarget && wantsAnotherGame();
    end
end

function reachedTarget = playGame(rules)
    % One game. It ends at the target, or when someone quits.
    scores = [0 0];
    player = 1;
    reachedTarget = false;
    while true
        fprintf('\n');
        if ~wantsToRoll(player)
            fprintf('Player %d quits. Player %d wins!\n', player, 3 - player);
            return
        end

        roll = randi(6, 1, 2);
        scores(player) = scoreAfter(scores(player), roll, rules);
        showRoll(player, roll, rules);
        fprintf('Scores: Player 1 has %d, Player 2 has %d.\n', scores(1), scores(2));

        if scores(player) >= rules.target
            fprintf('\nCongratulations! Player %d wins with a final score of %d.\n', player, scores(player));
            reachedTarget = true;
            return
        end
        player = 3 - player;
    end
end

% ---- Rules: these functions only work things out. They never print, ask or roll. ----

function points = pointsForDouble(face, rules)
    if face == 6
        points = rules.doubleSixPoints;
    else
        points = rules.doublePoints;
    end
end

function score = scoreAfter(score, roll, rules)
    if roll(1) ~= roll(2)
        return
    elseif roll(1) == rules.wipeFace
        score = 0;
    else
        score = score + pointsForDouble(roll(1), rules);
    end
end

% ---- Display ----

function showIntro(rules)
    fprintf('FIFTY\n');
    fprintf('Two players take turns to roll two dice. The first to reach %d points wins.\n', rules.target);
    fprintf('  Double 6 scores %d.\n', rules.doubleSixPoints);
    fprintf('  Double %d wipes out your score.\n', rules.wipeFace);
    fprintf('  Any other double scores %d.\n', rules.doublePoints);
    fprintf('Any other roll scores nothing. A player who quits loses.\n');
end

function showRoll(player, roll, rules)
    % For a picture in place of the numbers: load Dice.mat, and call imshow([Dice{roll}]).
    fprintf('Player %d rolled %d and %d.\n', player, roll(1), roll(2));
    if roll(1) ~= roll(2)
        return
    elseif roll(1) == rules.wipeFace
        fprintf('Double %d wipes out your score!\n', roll(1));
    else
        fprintf('Double %d scores %d!\n', roll(1), pointsForDouble(roll(1), rules));
    end
end

function showBanner()
    for row = 1:10
        fprintf('%s\n', repmat('*', 1, 20));
    end
end

% ---- Input ----

function reply = ask(question)
    try
        reply = lower(strtrim(input(question, 's')));
    catch
        reply = 'q';  % the input has ended
    end
end

function rolls = wantsToRoll(player)
    while true
        reply = ask(sprintf('Player %d, press Enter to roll or type q to quit: ', player));
        if isempty(reply) || any(strcmp(reply, {'1', 'q'}))
            rolls = ~strcmp(reply, 'q');
            return
        end
        fprintf('That key does nothing here.\n');
    end
end

function again = wantsAnotherGame()
    while true
        reply = ask('Play again? Type y for yes or n for no: ');
        if any(strcmp(reply, {'y', 'n', 'q'}))
            again = strcmp(reply, 'y');
            return
        end
        fprintf('Please answer y or n.\n');
    end
end
