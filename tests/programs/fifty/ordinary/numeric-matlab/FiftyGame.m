% Name: Callow Brintnell-Oduya
% Date: 10/15/2025
% Class: EGR 102, Section 12
% Description: Two people play the dice game Fifty in the command window.

clear; clc;
rng('shuffle');

%% Instructions
disp('Welcome to Fifty!')
disp('Players take turns rolling two dice and the first to 50 points wins.')
disp('Double 6 is 25 points, double 3 resets your score, other doubles are 5.')
disp('If you quit then the other player wins.')

%% Game loop
score = [0 0];
player = 1;
gameOver = false;

while ~gameOver
    fprintf('\nIt is Player %d''s turn.\n', player);
    choice = input('Enter 1 to roll or 0 to quit: ');
    while ~isequal(choice, 1) && ~isequal(choice, 0)
        choice = input('Invalid. Enter 1 to roll or 0 to quit: ');
    end

    if choice == 0
        fprintf('Player %d has quit. Player %d wins!\n', player, 3 - player);
        gameOver = true;
    else
        dice = randi(6, 1, 2);
        disp('You rolled:')
        disp(dice)

        if dice(1) == 6 && dice(2) == 6
            score(player) = score(player) + 25;
        elseif dice(1) == 3 && dice(2) == 3
            score(player) = 0;
        elseif dice(1) == dice(2)
            score(player) = score(player) + 5;
        end
        disp(['Player 1 score: ' num2str(score(1))])
        disp(['Player 2 score: ' num2str(score(2))])

        if score(player) >= 50
            fprintf('Congratulations Player %d, you won with %d points!\n', player, score(player));
            gameOver = true;
        end
        player = 3 - player;
    end
end

%% End banner
disp(repmat('*', 10, 20))
