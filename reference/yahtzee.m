function yahtzee(players, seed)
% Name:        The Croupier project
% Date:        25 December 2026
% Class:       Programming 101, Section 1
% Description: Yahtzee. Roll five dice, reroll some, and score them in a box. The highest total wins.
%              In MATLAB or Octave, type yahtzee for two players, yahtzee(3) for three,
%              or yahtzee(2, 7) to repeat the game with seed 7.

    % ---- Settings ----
    rules.turns = 13;
    rules.boxes = {'Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes', 'Three of a kind', 'Four of a kind', ...
                   'Full house', 'Small straight', 'Large straight', 'Yahtzee', 'Chance', 'Yahtzee bonus', 'Skip'};
    rules.codes = [1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16, 17, 19];
    rules.fullHouse = 25;
    rules.smallStraight = 30;
    rules.largeStraight = 40;
    rules.yahtzee = 50;
    rules.yahtzeeBonus = 100;

    if nargin < 1
        players = 2;
    end
    if nargin < 2
        rng('shuffle');
    else
        rng(seed);
    end
    showIntro(rules);
    playGame(players, rules);
    showBanner();
end

function playGame(players, rules)
    % Each player has a row, with a column for each box. NaN marks a box that is still open.
    sheets = NaN(players, numel(rules.boxes));
    for turn = 1:rules.turns
        for player = 1:players
            fprintf('\nPlayer %d, turn %d of %d\n', player, turn, rules.turns);
            [sheets(player, :), hasQuit] = playTurn(player, sheets(player, :), rules);
            if hasQuit
                fprintf('\nGame stopped. %s.\n', describeTotals(sheets));
                return
            end
        end
    end
    showResult(sheets);
end

function [sheet, hasQuit] = playTurn(player, sheet, rules)
    [dice, hasQuit] = rollForTurn();
    if hasQuit
        return
    end
    points = offers(dice, sheet, rules);
    showSheet(sheet, points, rules);
    [choice, hasQuit] = askBox(points, rules);
    if hasQuit
        return
    end
    if strcmp(rules.boxes{choice}, 'Skip')
        fprintf('Player %d skips and scores 0.\n', player);
    else
        sheet(choice) = totals(sheet(choice)) + points(choice);  % only the bonus can hold points already
        fprintf('Player %d scores %d for %s.\n', player, points(choice), rules.boxes{choice});
    end
    fprintf('Total for Player %d: %d\n', player, totals(sheet));
end

function [dice, hasQuit] = rollForTurn()
    dice = roll(zeros(1, 5), 1:5);
    [rerolled, hasQuit] = askPositions();
    dice = roll(dice, rerolled);

    % A die that was kept stays kept, so only the dice just rerolled are asked about.
    again = [];
    for position = rerolled
        question = sprintf('Reroll die %d again? Type 1 for yes or 0 for no: ', position);
        [reply, hasQuit] = ask(question, @(typed) any(strcmp(typed, {'0', '1'})), 'Please type 1 or 0.');
        if hasQuit
            return
        elseif strcmp(reply, '1')
            again(end + 1) = position; %#ok<AGROW>
        end
    end
    dice = roll(dice, again);
end

function dice = roll(dice, positions)
    % Rolls the dice at these positions, and shows all five.
    if ~isempty(positions)
        dice(positions) = randi(6, 1, numel(positions));
        fprintf('Dice: %d %d %d %d %d\n', dice);
    end
end

% ---- Rules: these functions only work things out. They never print, ask or roll. ----

function points = scoreBox(name, dice, rules)
    counts = sum(dice(:) == 1:6, 1);  % how many dice show each face
    [most, commonest] = max(counts);
    switch name
        case 'Three of a kind'
            points = (most >= 3) * most * commonest;
        case 'Four of a kind'
            points = (most >= 4) * most * commonest;
        case 'Full house'
            points = (most == 3 && any(counts == 2)) * rules.fullHouse;
        case 'Small straight'
            points = (all(counts(1:4)) || all(counts(2:5)) || all(counts(3:6))) * rules.smallStraight;
        case 'Large straight'
            points = (most == 1) * rules.largeStraight;
        case 'Yahtzee'
            points = (most == 5) * rules.yahtzee;
        case 'Yahtzee bonus'
            points = (most == 5) * rules.yahtzeeBonus;
        case 'Chance'
            points = sum(dice);
        case 'Skip'
            points = 0;
        otherwise
            face = find(strcmp(name, rules.boxes));  % ones to sixes come first
            points = face * counts(face);
    end
end

function points = offers(dice, sheet, rules)
    % What each choice would score with these dice, or NaN where it cannot be chosen.
    points = NaN(size(sheet));
    for choice = 1:numel(sheet)
        if strcmp(rules.boxes{choice}, 'Yahtzee bonus')
            available = all(dice == dice(1)) && sheet(strcmp(rules.boxes, 'Yahtzee')) > 0;
        else
            available = isnan(sheet(choice));
        end
        if available
            points(choice) = scoreBox(rules.boxes{choice}, dice, rules);
        end
    end
end

function sums = totals(sheets)
    sheets(isnan(sheets)) = 0;
    sums = sum(sheets, 2);
end

% ---- Display ----

function showIntro(rules)
    fprintf('YAHTZEE\n');
    fprintf('Roll five dice and reroll the ones you choose.\n');
    fprintf('You may reroll those same dice once more.\n');
    fprintf('Then score them in a box. The highest total after %d turns wins.\n', rules.turns);
    fprintf('Type q at any prompt to quit.\n');
end

function showSheet(sheet, points, rules)
    fprintf('Code  Box\n');
    for choice = 1:numel(sheet)
        if ~isnan(points(choice))
            status = sprintf('would score %d', points(choice));
        elseif ~isnan(sheet(choice))
            status = sprintf('holds %d', sheet(choice));
        else
            status = 'not available';
        end
        fprintf('%4d  %-17s%s\n', rules.codes(choice), rules.boxes{choice}, status);
    end
end

function sentence = describeTotals(sheets)
    sentence = sprintf('Player %d has %d, ', [1:size(sheets, 1); totals(sheets)']);
    sentence = sentence(1:end - 2);
    if size(sheets, 1) > 3  % more would not fit on one line
        sentence = strrep(sentence, ', ', sprintf(',\n'));
    end
end

function showResult(sheets)
    fprintf('\nFinal totals: %s.\n', describeTotals(sheets));
    leaders = find(totals(sheets) == max(totals(sheets)));
    if numel(leaders) == 1
        fprintf('Player %d wins!\n', leaders);
    elseif numel(leaders) <= 3
        fprintf('It is a tie: Player %d%s.\n', leaders(1), sprintf(' and Player %d', leaders(2:end)));
    else
        fprintf('It is a tie: Player %d%s.\n', leaders(1), sprintf(' and\nPlayer %d', leaders(2:end)));
    end
end

function showBanner()
    for row = 1:10
        fprintf('%s\n', repmat('*', 1, 20));
    end
end

% ---- Input ----

function [reply, hasQuit] = ask(question, accept, reminder)
    % Asks until accept(reply) is true, or the reply is q.
    while true
        try
            reply = strtrim(input(question, 's'));
        catch
            reply = 'q';  % the input has ended
        end
        hasQuit = strcmpi(reply, 'q');
        if hasQuit || accept(reply)
            return
        end
        fprintf('%s\n', reminder);
    end
end

function [positions, hasQuit] = askPositions()
    % Reads 1 3 5, 1,3,5, 135 or [1 3 5]. Nothing, or 0, names no position.
    accept = @(typed) all(ismember(typed, '12345[], ')) || any(strcmp(typed, {'0', '[0]'}));
    [reply, hasQuit] = ask('Positions to reroll (1-5, such as 1 3 5), or Enter to keep all: ', accept, ...
                           'A position is a number from 1 to 5.');
    positions = find(ismember('12345', reply));
end

function [choice, hasQuit] = askBox(points, rules)
    choices = 1:numel(points);
    bonus = find(strcmp(rules.boxes, 'Yahtzee bonus'));
    choices(strcmp(rules.boxes, 'Yahtzee') & ~isnan(points(bonus))) = bonus;  % Yahtzee's code claims the bonus too
    codes = rules.codes(~isnan(points(choices)));
    [reply, hasQuit] = ask('Type the code of a box: ', @(typed) any(str2double(typed) == codes), ...
                           'That code is not available. Choose an open box from the sheet.');
    choice = choices(rules.codes == str2double(reply));
end
