% ENGR 110 Project 2 - Yahtzee
% Run this file. It needs rollTurn.m, scoreDice.m and printSheet.m.
clc
clear
rng('shuffle');

fprintf('******************************\n');
fprintf('*     Welcome to Yahtzee     *\n');
fprintf('******************************\n');
numPlayers = str2double(input('Please enter the number of players (1 to 4): ', 's'));
while ~ismember(numPlayers, 1:4)
    numPlayers = str2double(input('Error. Please enter 1, 2, 3 or 4: ', 's'));
end

codes = [1:6, 10:16];
sheet = -ones(numPlayers, 16);    % -1 means the box is empty
totals = zeros(1, numPlayers);

for roundNum = 1:13
    for player = 1:numPlayers
        fprintf('\n========== PLAYER %d, ROUND %d ==========\n', player, roundNum);
        fprintf('Your score so far is %d.\n', totals(player));
        dice = rollTurn();
        printSheet(sheet(player, :));

        done = false;
        while ~done
            choice = str2double(input('Please enter the code of the category to score: ', 's'));
            if choice == 19
                points = 0;
                done = true;
            elseif choice == 17
                if sheet(player, 15) == 50 && all(dice == dice(1))
                    points = 100;
                    done = true;
                else
                    disp('Error. You do not qualify for the Yahtzee bonus.');
                end
            elseif ~ismember(choice, codes)
                disp('Error. That code is not on the score sheet.');
            elseif sheet(player, choice) >= 0
                disp('Error. That category has already been used.');
            else
                points = scoreDice(dice, choice);
                sheet(player, choice) = points;
                done = true;
            end
        end
        totals(player) = totals(player) + points;
        fprintf('Player %d earned %d point(s) this round.\n', player, points);
        input('Press Enter to continue.', 's');
    end
end

% Bonus for the upper section, then the results
fprintf('\nThe game is over.\n');
for player = 1:numPlayers
    if sum(max(sheet(player, 1:6), 0)) >= 63
        fprintf('Player %d gets the upper section bonus of 35.\n', player);
        totals(player) = totals(player) + 35;
    end
    fprintf('The final score of Player %d is %d.\n', player, totals(player));
end
winners = find(totals == max(totals));
if length(winners) == 1
    fprintf('Congratulations Player %d, you are the winner!\n', winners);
else
    disp('The game ended in a tie.');
end
for row = 1:10
    fprintf('     ********************\n');
end
