% Name: Thaddeus Brackwater
% Date: 11 October
% Class: ENGR 131, Section 006
% Description: Fifty, written up like a rocket launch log. Score = altitude in km.
clear; clc;
rng('shuffle');

callsign = {'ALPHA', 'BRAVO'};
altitude = zeros(1, 2);
thrust = diag([5 5 0 5 5 25]);   % look up (die A, die B), off-diagonal is zero
flightLog = [];
crew = 1;
status = 'GO';

disp('======== MISSION FIFTY: FLIGHT BRIEFING ========')
disp('1.0 Crews ALPHA and BRAVO alternate, rolling two dice per burn.')
disp('2.0 Only doubles give thrust. 1 point = 1 km.')
disp('    2.1 Double 6: +25 km.   2.2 Double 3: crash to 0 km.   2.3 Other doubles: +5 km.')
disp('3.0 First crew at or above 50 km wins. A crew that aborts loses.')

while strcmp(status, 'GO')
    fprintf('\n[T+%03d] Crew %s has the controls.\n', size(flightLog, 1), callsign{crew});
    command = input('Enter 1 to roll (ignition) or -1 to quit (abort): ');
    if isequal(command, -1)
        status = 'ABORT';
    elseif isequal(command, 1)
        for count = 3:-1:1
            fprintf('%d... ', count); pause(0.1);
        end
        fprintf('ignition\n');
        dice = randi(6, 1, 2)
        altitude(crew) = altitude(crew) + thrust(dice(1), dice(2));
        if all(dice == 3)
            altitude(crew) = 0;
            disp('ANOMALY: rapid unscheduled landing.')
        end
        flightLog(end+1, :) = dice;
        fprintf('TELEMETRY  alt_ALPHA = %4.1f km   alt_BRAVO = %4.1f km   (mean die so far %.2f)\n', ...
            altitude(1), altitude(2), mean(flightLog(:)));
        if altitude(crew) >= 50
            status = 'ORBIT';
        else
            crew = 3 - crew;
        end
    else
        disp('Say again?')
    end
end

fprintf('\n======== CONCLUSION ========\n');
switch status
    case 'ORBIT'
        fprintf('Congratulations, crew %s: winner at a final altitude of %.1f km.\n', callsign{crew}, altitude(crew));
        fprintf('Doubles observed: %.1f%% (theory 16.7%%). Sources of error: luck.\n', ...
            100 * mean(flightLog(:, 1) == flightLog(:, 2)));
    case 'ABORT'
        fprintf('Crew %s aborted. By section 3.0 the winner is crew %s.\n', callsign{crew}, callsign{3 - crew});
end
disp('Figure 1. View from the window.')
disp(repmat('*', 10, 20))
