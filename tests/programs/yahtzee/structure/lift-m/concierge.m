function tip = concierge(b, d)
% Points that button b is worth with dice d.
[m, f] = mode(d);
steps = char('0' + diff(unique(d)));
switch b
    case {1, 2, 3, 4, 5, 6}, tip = sum(d(d == b));
    case 10, tip = (f >= 3) * m * f;
    case 11, tip = (f >= 4) * m * f;
    case 12, tip = 25 * (f == 3 && numel(steps) == 1);
    case 13, tip = 30 * (f < 3 && ~isempty(strfind(steps, '111')));
    case 14, tip = 40 * (f == 1);
    case 15, tip = 50 * (f == 5);
    case 16, tip = sum(d);
    case 17, tip = 100;
    otherwise, tip = 0;
end
end
