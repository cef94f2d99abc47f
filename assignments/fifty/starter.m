% Name:
% Date:
% Class and section:
% Description:

rng('shuffle');  % once, so that every run is different
fprintf('FIFTY\n');

% Each call, such as rollDice(2), gives a row of that many numbers from 1 to 6.
rollDice = @(count) randi(6, 1, count);

% TODO: Explain the game.
% TODO: Ask the player whose turn it is to roll or quit. A player who quits loses.
% TODO: Roll both dice, score them, and show the dice and both scores.
% TODO: Take turns until someone wins, and then name the winner and the final score.
% TODO: Print the end banner.
