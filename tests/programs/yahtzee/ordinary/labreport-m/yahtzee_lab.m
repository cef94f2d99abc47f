%% ENGR 101 Lab 9: Yahtzee
% Objective: maximise the score of one operator over 13 trials.
% Apparatus: five (5) dice.
clear; clc;
rng('shuffle');

codes = [1:6 10:16]';
names = {'Ones','Twos','Threes','Fours','Fives','Sixes','ThreeKind','FourKind', ...
    'FullHouse','SmStraight','LgStraight','Yahtzee','Chance'};
sheet = nan(13,1);      % NaN = not measured yet
results = zeros(1,13);

disp('EXPERIMENT START. Safety goggles are optional.')
for trial = 1:13
    %% Procedure
    fprintf('\n----- Trial %02d -----\n', trial);
    dice = randi(6,1,5)
    idx = input('Indices of dice to reroll as a vector, e.g. [1 3 5] (0 for none): ');
    while ~all(ismember(idx,0:5))
        idx = input('Out of tolerance. Enter indices from 1 to 5, e.g. [1 3 5] (0 for none): ');
    end
    idx = unique(idx(idx>0));
    if ~isempty(idx)
        dice(idx) = randi(6,1,numel(idx))
        mask = false(1,5);
        for k = 1:numel(idx)
            a = [];
            while ~(isequal(a,0) || isequal(a,1))
                a = input(['Repeat the roll of dice(' num2str(idx(k)) ')? 1 = true, 0 = false: ']);
            end
            mask(idx(k)) = a == 1;
        end
        if any(mask)
            dice(mask) = randi(6,1,nnz(mask))
        end
    end

    %% Analysis
    n = sum(dice' == 1:6, 1);
    [m,f] = max(n);
    theory = [n.*(1:6), m*f*(m>=3), m*f*(m>=4), 25*(m==3 && any(n==2)), ...
        30*any(conv(double(n>0),ones(1,4))==4), 40*(m==1), 50*(m==5), sum(dice)];
    fprintf('Table %d. Data so far\n', trial);
    for k = 1:13
        fprintf('%4d  %-11s %5g\n', codes(k), names{k}, sheet(k));
    end
    disp('  17  YahtzeeBonus'); disp('  19  Discard trial (skip)')
    done = false;
    while ~done
        c = input('Record under which category code? ');
        if numel(c) ~= 1
            c = -1;
        end
        row = find(codes == c);
        if c == 19
            done = true;
        elseif c == 17 && sheet(12) == 50 && m == 5
            results(trial) = 100; done = true;
        elseif isempty(row)
            disp('Human error: that code cannot be used.')
        elseif ~isnan(sheet(row))
            disp('Human error: overwriting data is academic misconduct.')
        else
            sheet(row) = theory(row);
            results(trial) = theory(row); done = true;
        end
    end
    fprintf('Yield = %.1f pts, cumulative = %.1f pts\n', results(trial), sum(results));
end

%% Conclusion
fprintf('\nIn conclusion, after 13 trials the total score was found to be %.1f pts,\n', sum(results));
fprintf('which is a %.1f%% error from the expected value of 200.\n', abs(sum(results)-200)/2);
disp('Possible sources of error include air resistance.')
disp(repmat('*',10,20))
