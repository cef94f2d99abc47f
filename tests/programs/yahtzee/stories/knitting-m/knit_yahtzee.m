% Knit-a-scarf Yahtzee, for one knitter. Every point is a stitch.
clear; clc; rng('shuffle');
codes = [1:6 10:16];
names = {'ones','twos','threes','fours','fives','sixes','three of a kind','four of a kind', ...
    'full house','small straight','large straight','yahtzee','chance'};
pattern = nan(1,13);
scarf = zeros(1,13);
tips = {'Knit 2, purl 2.','Watch your tension, dear.','Time for tea soon.','The wool has rolled under the sofa.'};
disp('Cast on! A scarf is 13 rows long.')
for row = 1:13
    fprintf('\nvvvvvvvv ROW %d vvvvvvvv  %s\n', row, tips{randi(4)});
    needle = randi(6,1,5)   % no semicolon so you can see the dice
    unpick = input('Unpick (reroll) which dice? Positions like [1 3 5], or 0 for none: ');
    unpick = intersect(unpick, 1:5);
    if ~isempty(unpick)
        needle(unpick) = randi(6,1,numel(unpick))
        for u = unpick(:)'
            a = [];
            while ~(isequal(a,0) || isequal(a,1))
                a = input(['Unpick die ' num2str(u) ' once more? (1 yes, 0 no): ']);
            end
            if a == 1
                needle(u) = randi(6);
            end
        end
        needle
    end
    n = sum(needle' == 1:6);
    f = (1:6).*n;
    runs = conv(double(n > 0), ones(1,4), 'valid');
    worth = [f, sum(f(n >= 3)), sum(f(n >= 4)), 25*(any(n == 3) && any(n == 2)), ...
        30*any(runs == 4), 40*(max(n) == 1), 50*any(n == 5), sum(needle)];
    for k = find(isnan(pattern))
        fprintf('%3d st  %-16s (code %d)\n', worth(k), names{k}, codes(k));
    end
    st = -1;
    while st < 0
        c = input('Pattern code (17 = yahtzee bonus, 19 = skip the row): ');
        if ~isscalar(c), c = 0; end
        k = find(codes == c);
        if c == 19
            st = 0;
        elseif c == 17 && pattern(12) == 50 && any(n == 5)
            st = 100;
        elseif ~isempty(k) && isnan(pattern(k))
            st = worth(k);
            pattern(k) = st;
        else
            disp('Oh dear, you cannot knit that one. Choose again.')
        end
    end
    scarf(row) = st;
    fprintf('That row took %d stitches, which makes %d so far.\n', st, sum(scarf));
end
disp('Cast off! Here is your scarf:')
for row = 1:13
    fprintf('  |%s| %d\n', repmat('v',1,ceil(scarf(row)/2)), scarf(row));
end
fprintf('Finished size: %d stitches. The widest row had %d and %d rows were holes.\n', sum(scarf), max(scarf), sum(scarf == 0));
disp(repmat('*',10,20))
