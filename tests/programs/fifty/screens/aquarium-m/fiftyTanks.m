% Name: Thaddeus Wimbrook
% Date: 11 Oct 2025
% Class: ENGR 1181, Section 22
% Description: Fifty, where each player fills a fish tank. One point is one litre.
clc; clear; rng('shuffle');

disp('><(((o>   FILL THE TANK (Fifty)   <o)))><')
disp('Take turns rolling two dice. Each point you score is a litre of water in your tank.')
disp('A double pours in 5 L, double 6 pours in 25 L, and double 3 cracks the glass (back to 0).')
disp('The first tank with 50 L or more wins. Quitting loses.')

pour = diag([5 5 0 5 5 25]);   % row = first die, column = second die
keep = ones(6);
keep(3,3) = 0;
litres = [0 0];
active = logical([1 0]);
ids = [1 2];
facts = {'An octopus has 3 hearts.', 'Seahorses have no stomach.', 'Most starfish have 5 arms.', ...
    'A group of fish is called a school.'};
gaveUp = false;

while max(litres) < 50 && ~gaveUp
    choice = input(sprintf('\nPlayer %d: enter 1 to roll or 0 to quit -> ', ids(active)));
    if isequal(choice, 0)
        gaveUp = true;
    elseif isequal(choice, 1)
        dice = randi(6, 1, 2)
        litres(active) = keep(dice(1), dice(2)) * litres(active) + pour(dice(1), dice(2));
        if diff(dice) ~= 0
            disp(['No water. Fish fact while you wait: ' facts{randi(4)}])
        elseif dice(1) == 3
            disp('CRACK! Somebody get a mop.')
        else
            disp('Glug glug glug...')
        end

        % draw both tanks from the top down
        for level = 50:-10:10
            water = repmat(' ', 2, 8);
            water(litres >= level, :) = '~';
            fprintf('  |%s|     |%s|\n', water(1,:), water(2,:));
        end
        fprintf('  +--------+     +--------+\n');
        fprintf('   Player 1       Player 2\n');
        fprintf('   %5.1f L        %5.1f L\n', litres);
        active = ~active;
    else
        disp('The fish did not understand that.')
    end
end

if gaveUp
    fprintf('Player %d pulled the plug. The goldfish moves in with the winner, Player %d.\n', ids(active), ids(~active));
else
    [fullest, champion] = max(litres);
    fprintf('Congratulations Player %d! You win the goldfish with %.1f L in your tank.\n', champion, fullest);
end
disp(repmat('*', 10, 20))
