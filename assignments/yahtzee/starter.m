% Name:
% Date:
% Class and section:
% Description:

rng('shuffle');  % once, so that every run is different
fprintf('YAHTZEE\n');

% Each call, such as rollDice(5), gives a row of that many numbers from 1 to 6.
rollDice = @(count) randi(6, 1, count);

% TODO: Roll five dice and show them.
% TODO: Ask which positions to reroll, and then about the second reroll.
% TODO: Ask for a code until it is one that may be used, and score the dice.
% TODO: Show the points, and go on until every turn is played.
% TODO: Show the final totals, and print the end banner.
