%% Project 2: War
% Team Nobody (Sam Samplename and Dee Fictional)
% Run this file. Needs cardText.m, doTurn.m and endScreen.m
clear; close all; clc;
rng('shuffle')

%% Set up
fprintf('---------- WAR ----------\n');
numPlayers = 0;
while ~isequal(numPlayers, 1) && ~isequal(numPlayers, 2)
    numPlayers = input('How many players? Enter 1 or 2: ');
end
player(1).name = input('Player 1, enter your name: ', 's');
if numPlayers == 2
    player(2).name = input('Player 2, enter your name: ', 's');
else
    player(2).name = 'MATLAB';
end

cards = randperm(52);
player(1).cards = cards(1:26);
player(2).cards = cards(27:52);

%% Main loop
gameOver = false;
turn = 0;
while ~gameOver
    key = input('\nPress 1 then Enter to battle, any other key to give up: ', 's');
    switch key
        case '1'
            turn = turn + 1;
            fprintf('Battle #%i\n', turn);
            player = doTurn(player);
            counts = [numel(player(1).cards), numel(player(2).cards)];
            fprintf('Cards remaining -> %s (%i)  %s (%i)\n', player(1).name, counts(1), player(2).name, counts(2));
            if all(counts == 0)
                fprintf('The game is a draw.\n');
                gameOver = true;
            elseif any(counts == 0)
                [~, w] = max(counts);
                fprintf('%s is out of cards, so %s is the winner after %i battles!\n', player(3-w).name, player(w).name, turn);
                gameOver = true;
            end
        otherwise
            lead = numel(player(1).cards) - numel(player(2).cards);
            if lead > 0
                fprintf('Ended early. %s wins by having more cards.\n', player(1).name);
            elseif lead < 0
                fprintf('Ended early. %s wins by having more cards.\n', player(2).name);
            else
                fprintf('Ended early with the scores level.\n');
            end
            gameOver = true; % leave the loop
    end
end

%% Banner
endScreen();
