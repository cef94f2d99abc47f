% Name: Cormac Vantongeren-Pike
% Date: 26 September
% ENGR 131, section 12
% Fifty, set out like a lab report. Scoring uses a 6x6 gain matrix.
clear; clc; close all
rng('shuffle');

%% Apparatus
gain = diag([5 5 0 5 5 25]);
keep = ones(6); keep(3,3) = 0;
history = [0 0];   % one row per trial, one column per operator

%% Procedure
disp('OBJECTIVE: be the first of two operators to reach 50 points and win.')
disp('METHOD: take turns to roll two dice. Doubles add 5, but double 6 adds 25')
disp('and double 3 resets your score to 0. Aborting the experiment loses.')
aborted = false;
while max(history(end,:)) < 50
    trial = size(history, 1);
    op = 2 - mod(trial, 2);
    fprintf('\n---- Trial %03d, Operator %d ----\n', trial, op);
    command = [];
    while ~(isequal(command, 1) || isequal(command, -1))
        command = input('Enter 1 to roll or -1 to abort (quit): ');
    end
    if command == -1
        aborted = true;
        break
    end
    % no semicolons, so that MATLAB labels the readings itself
    dice = randi(6, 1, 2)
    next = history(end,:);
    next(op) = next(op) * keep(dice(1), dice(2)) + gain(dice(1), dice(2));
    history(end+1,:) = next;
    Operator1_score = next(1)
    Operator2_score = next(2)
end

%% Conclusion
if aborted
    fprintf('CONCLUSION: Operator %d aborted, therefore Operator %d is the winner.\n', op, 3 - op);
else
    fprintf('CONCLUSION: the data support Operator %d as the winner. Congratulations.\n', op);
    fprintf('Final score = %.2f points (n = %d trials)\n', history(end,op), trial);
    fprintf('Mean score over time: Operator 1 = %.2f, Operator 2 = %.2f\n', mean(history));
    disp('Sources of error: luck.')
end
disp(repmat('*', 10, 20))
