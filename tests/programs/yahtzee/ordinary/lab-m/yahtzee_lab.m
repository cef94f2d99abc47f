%% Experiment 7: Stochastic Behaviour of Five Hexahedral Specimens (Yahtzee)
% Written up like my materials lab reports. Two operators, 13 trials each.
clear; clc;
rng('shuffle');

ID = [1:6 10:16];
label = {'Ones','Twos','Threes','Fours','Fives','Sixes','3 of a kind','4 of a kind', ...
    'Full house','Small straight','Large straight','Yahtzee','Chance'};
op = 'AB';
DATA = nan(2,13);   % NaN = not measured yet
Y = zeros(2,13);    % yield of each trial

disp('1. OBJECTIVE'); disp('   To maximise cumulative yield (points) over N = 13 trials.');
disp('2. APPARATUS'); disp('   Dice (qty 5), operators (qty 2).');
disp('3. PROCEDURE');
for n = 1:13
for k = 1:2
    fprintf('\n3.%d%s  Trial %d, Operator %s\n', n, lower(op(k)), n, op(k));
    x = randi(6,1,5);
    fprintf('x0 = %s   (mean %.2f, sd %.2f)\n', mat2str(x), mean(x), std(x));
    idx = input('Indices of dice to resample, as a vector e.g. [1 3 5] (0 for none): ');
    while ~all(ismember(idx,0:5))
        idx = input('Out of range. Enter a vector of indices 1-5, or 0: ');
    end
    idx = unique(idx(idx>0));
    if ~isempty(idx)
        x(idx) = randi(6,1,numel(idx));
        fprintf('x1 = %s   (mean %.2f, sd %.2f)\n', mat2str(x), mean(x), std(x));
        mask = false(1,5);
        for j = idx(:)'
            a = [];
            while ~(isequal(a,0) || isequal(a,1))
                a = input(sprintf('Resample x(%d) a final time? (1 = true, 0 = false): ', j));
            end
            mask(j) = a == 1;
        end
        x(mask) = randi(6,1,nnz(mask));
        fprintf('x2 = %s   (mean %.2f, sd %.2f)\n', mat2str(x), mean(x), std(x));
    end
    h = sum(x' == 1:6, 1);
    [m, face] = max(h);
    streak = max(conv(double(h>0), ones(1,4)));
    theory = [h.*(1:6), (m>=3)*m*face, (m>=4)*m*face, 25*(m==3 && any(h==2)), ...
        30*(streak==4), 40*(m==1), 50*(m==5), sum(x)];
    fprintf('Table %d.\n  ID  Quantity        Recorded  Predicted\n', 2*(n-1)+k);
    for j = 1:13
        fprintf('  %2d  %-15s %8g  %9g\n', ID(j), label{j}, DATA(k,j), theory(j));
    end
    disp('  Note: ID 17 = Yahtzee bonus, ID 19 = discard as outlier (skip).');
    ok = 0;
    while ok == 0
        c = input('Enter the ID under which to record this sample: ');
        if numel(c) ~= 1
            disp('REJECTED: a scalar is required.');
        elseif c == 19
            ok = 1;
        elseif c == 17 && m == 5 && DATA(k,12) == 50
            Y(k,n) = 100; ok = 1;
        elseif ~any(ID == c)
            disp('REJECTED: ID is not applicable.');
        elseif ~isnan(DATA(k,ID == c))
            disp('REJECTED: recorded data may not be altered.');
        else
            DATA(k,ID == c) = theory(ID == c);
            Y(k,n) = theory(ID == c); ok = 1;
        end
    end
    fprintf('Operator %s: yield = %.1f pts, cumulative = %.1f pts\n', op(k), Y(k,n), sum(Y(k,:)));
end
end

T = sum(Y,2);
fprintf('\n4. RESULTS\n');
for k = 1:2
    fprintf('   Operator %s total = %d pts (%.2f +/- %.2f per trial, max %d)\n', op(k), T(k), mean(Y(k,:)), std(Y(k,:)), max(Y(k,:)));
end
disp('5. CONCLUSION');
if T(1) == T(2)
    disp('   No difference was observed (tie).');
else
    [~, w] = max(T);
    fprintf('   Operator %s was found to be the winner, exceeding Operator %s by %d pts.\n', op(w), op(3-w), abs(diff(T)));
end
disp('   Sources of error include air resistance and human error.');
disp('APPENDIX');
disp(repmat('*',10,20));
