function printSheet(row)
% Prints one player's sheet, upper section left and lower section right.
leftNames = {'Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'};
rightNames = {'Three of a kind', 'Four of a kind', 'Full house', 'Small straight', ...
    'Large straight', 'Yahtzee', 'Chance'};
for k = 1:7
    if k <= 6
        fprintf('%2d) %-8s [%2s]     ', k, leftNames{k}, boxText(row(k)));
    else
        fprintf('%s', blanks(22));
    end
    fprintf('%2d) %-16s [%2s]\n', k + 9, rightNames{k}, boxText(row(k + 9)));
end
fprintf('17) Yahtzee bonus     19) Skip\n');
end

function s = boxText(value)
if value < 0
    s = '  ';
else
    s = num2str(value);
end
end
