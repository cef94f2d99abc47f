function points = scoreDice(dice, code)
% SCOREDICE Points that five dice earn in one category (Jordan Invented)
arguments
    dice (1,5) double
    code (1,1) double
end
counts = histcounts(dice, 0.5:6.5);
[most, face] = max(counts);
pattern = sprintf("%d", double(counts > 0));
switch code
    case {1, 2, 3, 4, 5, 6}
        points = sum(dice(dice == code));
    case 10
        points = (most >= 3) * most * face;
    case 11
        points = (most >= 4) * most * face;
    case 12
        points = 25 * (any(counts == 3) && any(counts == 2));
    case 13
        points = 30 * contains(pattern, "1111");
    case 14
        points = 40 * (most == 1);
    case 15
        points = 50 * (most == 5);
    otherwise
        points = sum(dice);
end
end
