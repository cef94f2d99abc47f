% Sample Student
% October 6, 2026
% ENGR 102 - Section 511
% Lab 5: this script plays the dice game Fifty with two players
clear; clc; close all
rng('shuffle')

disp('Rules: take turns rolling two dice. Double 1, 2, 4 or 5 is 5 points.')
disp('Double 6 is 25 points. Double 3 resets your score. Get 50 to win. Quitting loses.')
score1 = 0;
score2 = 0;
player = 1;
gameOver = 0;

while gameOver == 0
    disp(['It is the turn of player ' num2str(player)])
    choice = input('Enter 1 to roll or 0 to quit: ');
    if choice == 0
        disp(['The winner is player ' num2str(3 - player)])
        gameOver = 1;
    elseif choice == 1
        dice = randi([1 6], 1, 2) % no semicolon so it shows
        if player == 1
            current = score1;
        else
            current = score2;
        end

        % check for doubles
        if dice(1) == dice(2)
            if dice(1) == 6
                current = current + 25;
            elseif dice(1) == 3
                current = 0;
            else
                current = current + 5;
            end
        end

        if player == 1
            score1 = current;
        else
            score2 = current;
        end
        disp('Player 1 score:')
        disp(score1)
        disp('Player 2 score:')
        disp(score2)

        if current >= 50
            disp(['Congratulations player ' num2str(player) ', you win! Final score: ' num2str(current)])
            gameOver = 1;
        end
        player = 3 - player;
    end
end

% end banner
for row = 1:10
    disp('********************')
end
