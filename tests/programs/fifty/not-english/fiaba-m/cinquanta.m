function cinquanta
% Nome: Ombretta Farfallini    Data: 15 ottobre
% Corso: Fondamenti di Informatica, canale M-Z
% Descrizione: Cinquanta, la gara di tortellini tra la Nonna e la Zia.
rng('shuffle');
nonna = 0; zia = 0; toccaAllaNonna = true;
fprintf('~ LA GARA DEI TORTELLINI ~\n');
fprintf('A turno si lanciano due dadi, e contano solo i doppi. Comincia la Nonna.\n');
fprintf('Doppio sei: 25 tortellini. Doppio tre: il gatto mangia tutti i tuoi.\n');
fprintf('Gli altri doppi: 5. Vince chi arriva prima a 50. Chi si ritira perde.\n');

while nonna < 50 && zia < 50
    if toccaAllaNonna, cuoca = 'Nonna'; altra = 'Zia'; else, cuoca = 'Zia'; altra = 'Nonna'; end
    risposta = '';
    while ~any(strcmpi(risposta, {'s', 'n'}))
        fprintf('\n');
        risposta = input([cuoca ', vuoi lanciare? (s = lancio, n = mi ritiro) '], 's');
    end
    if strcmpi(risposta, 'n')
        fprintf('La %s si toglie il grembiule. Vince la %s!\n', cuoca, altra);
        farina();
        return
    end
    primo = ceil(6 * rand);
    secondo = ceil(6 * rand);
    disp('Sul tagliere escono:');
    disp([faccia(primo), repmat(' ', 3, 3), faccia(secondo)]);
    if toccaAllaNonna
        nonna = impasta(nonna, primo, secondo);
    else
        zia = impasta(zia, primo, secondo);
    end
    disp(['Nel vassoio: ' num2str(nonna) ' per la Nonna e ' num2str(zia) ' per la Zia.']);
    toccaAllaNonna = ~toccaAllaNonna;
end
fprintf('\nA tavola! La %s lava i piatti.\n', altra);
fprintf('Complimenti alla %s, che vince con %d tortellini!\n', cuoca, max(nonna, zia));
farina();
end

function vassoio = impasta(vassoio, a, b)
if a ~= b
    frasi = {'Mannaggia, niente.', 'La sfoglia si rompe.', 'Ai miei tempi i dadi erano migliori.'};
    disp(frasi{randi(3)});
elseif a == 3
    vassoio = 0; disp('IL GATTO! Addio tortellini!');
elseif a == 6
    vassoio = vassoio + 25; disp('Mamma mia, che mani!');
else
    vassoio = vassoio + 5; disp('Brava, piano piano.');
end
end

function disegno = faccia(n)
% i puntini stanno in una matrice 3x3
posti = {5, [3 7], [3 5 7], [1 3 7 9], [1 3 5 7 9], [1 2 3 7 8 9]};
griglia = repmat('.', 3, 3);
griglia(posti{n}) = '@';
disegno = [repmat('[', 3, 1), griglia, repmat(']', 3, 1)];
end

function farina()
% la farina rimasta sul tavolo
for riga = 1:10
    disp('********************');
end
end
