function dice = rollTurn()
% Does the roll and the two rerolls, and returns the five dice.
dice = randi([1 6], 1, 5);
showDice(dice);
reply = input('Enter the positions to reroll with spaces between them, or press Enter to keep all: ', 's');
positions = intersect(sscanf(reply, '%d')', 1:5);
if isempty(positions)
    return
end
for k = 1:length(positions)
    dice(positions(k)) = randi([1 6]);
end
showDice(dice);

fprintf('You rerolled position(s) %s.\n', num2str(positions));
again = input('Enter 1 to roll all of those one more time or 0 to stay: ', 's');
if str2double(again) == 1
    dice(positions) = randi([1 6], 1, length(positions));
    showDice(dice);
end
end

function showDice(dice)
fprintf('\n  Die 1   Die 2   Die 3   Die 4   Die 5\n');
fprintf('  -----   -----   -----   -----   -----\n');
fprintf('  | %d | ', dice);
fprintf('\n  -----   -----   -----   -----   -----\n\n');
end
