function points = scoreDice(dice, code)
% Returns what the dice are worth in the box with this code.
counts = zeros(1, 6);
for k = 1:5
    counts(dice(k)) = counts(dice(k)) + 1;
end
points = 0;
switch code
    case {1, 2, 3, 4, 5, 6}
        points = sum(dice(dice == code));
    case 10
        if max(counts) >= 3
            points = sum(dice);
        end
    case 11
        if max(counts) >= 4
            points = sum(dice);
        end
    case 12
        if any(counts == 3) && any(counts == 2)
            points = 25;
        end
    case 13
        for first = 1:3
            if all(ismember(first:first+3, dice))
                points = 30;
            end
        end
    case 14
        if all(diff(sort(dice)) == 1)
            points = 40;
        end
    case 15
        if max(counts) == 5
            points = 50;
        end
    case 16
        points = sum(dice);
end
end
